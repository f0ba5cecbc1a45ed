"""A control for `split=instance`, which tests on many further instances."""

from dataclasses import replace

from pydantic import PositiveInt

from optscape.core.component import SetOf
from optscape.core.errors import InputError
from optscape.core.rows import Request
from optscape.core.split import Fold, Split
from optscape.evaluation.leave_out import ByInstance


class Reserved(ByInstance):
    """Tests the first fold's fit of `ByInstance` on instances that nothing else uses.

    Parameters
    ----------
    instances : tuple of int
        The instances to test on, which must differ from the suite's.
    """

    instances: SetOf[PositiveInt] = tuple(range(1001, 1101))

    def plan(self, study: Request, seed: int) -> list[Fold]:
        first = super().plan(study, seed)[0]
        return [replace(first, name="reserved", test=self.test_request(study).cases())]

    def test_request(self, study: Request) -> Request:
        if shared := sorted(set(self.instances) & set(study.instances)):
            raise InputError(f"split.instances and suite.instances both hold {shared[0]}")
        return study.afresh(self.instances, repetitions=1)

    def for_fitting(self) -> Split:
        return ByInstance(**{key: getattr(self, key) for key in ByInstance.model_fields})
