"""Controls that test the fits of another split on many further instances."""

from dataclasses import replace

from pydantic import PositiveInt

from optscape.core.component import SetOf
from optscape.core.errors import InputError
from optscape.core.rows import PROBLEM, Request, locate
from optscape.core.split import Fold, Split
from optscape.evaluation.leave_out import ByInstance, ByProblem, LeaveOut


class _OnReserved(LeaveOut):
    """A split whose test cases are of instances that nothing else uses."""

    instances: SetOf[PositiveInt] = tuple(range(1001, 1101))

    def test_request(self, study: Request) -> Request:
        if shared := sorted(set(self.instances) & set(study.instances)):
            raise InputError(f"split.instances and suite.instances both hold {shared[0]}")
        return study.afresh(self.instances, repetitions=1)

    def _settings_as(self, kind: type[LeaveOut]) -> Split:
        return kind(**{key: getattr(self, key) for key in kind.model_fields})


class Reserved(_OnReserved, ByInstance):
    """Tests the first fold's fit of `ByInstance` on instances that nothing else uses.

    Parameters
    ----------
    instances : tuple of int
        The instances to test on, which must differ from the suite's.
    """

    def plan(self, study: Request, seed: int) -> list[Fold]:
        first = super().plan(study, seed)[0]
        return [replace(first, name="reserved", test=self.test_request(study).cases())]

    def for_fitting(self) -> Split:
        return self._settings_as(ByInstance)


class ProblemReserved(_OnReserved, ByProblem):
    """Tests each fold's fit of `ByProblem` on other instances of the problems that the fold holds out.

    Parameters
    ----------
    instances : tuple of int
        The instances to test on, which must differ from the suite's.
    """

    def plan(self, study: Request, seed: int) -> list[Fold]:
        cases = self.test_request(study).cases()
        folds = super().plan(study, seed)
        return [replace(fold, test=cases[locate(cases, fold.test, PROBLEM) >= 0]) for fold in folds]

    def for_fitting(self) -> Split:
        return self._settings_as(ByProblem)
