"""Random splits of a solver's runs, and two controls that test the same fits on new kinds of run."""

from dataclasses import replace
from typing import Annotated

import numpy as np
from pydantic import Field, PositiveInt

from optscape.core.errors import InputError
from optscape.core.rows import Request
from optscape.core.seeds import stream
from optscape.core.split import Fold, Split

Share = Annotated[float, Field(gt=0, lt=0.5)]

# New configurations and instances are numbered from these, beyond any that training uses.
_FIRST_NEW_CONFIG = 500_000
_FIRST_NEW_INSTANCE = 100_001


class ByRun(Split):
    """Assigns whole runs to training, validation or testing at random (Korošec and Eftimov, section 5.1).

    Parameters
    ----------
    validation_share, test_share : float
        The fractions of the runs that are used for validation and for testing.
    repeats : int
        The number of folds, each drawn independently.
    """

    validation_share: Share = 0.12
    test_share: Share = 0.06
    repeats: PositiveInt = 10

    def plan(self, study: Request, seed: int) -> list[Fold]:
        # Each dimension is drawn on its own, so that every combination of dimensions tests the same runs.
        cases = {dimension: replace(study, dimensions=(dimension,)).cases() for dimension in study.dimensions}
        shares = self.test_share, self.validation_share
        cuts = {d: np.cumsum([max(1, round(share * len(cases[d]))) for share in shares]) for d in cases}
        folds = []
        for repeat in range(self.repeats):
            parts = [np.split(stream(seed, "runs", repeat, d).permutation(cases[d]), cuts[d]) for d in cases]
            test, validation, train = map(np.concatenate, zip(*parts, strict=True))
            folds.append(Fold(f"r{repeat + 1}", train, validation, test))
        return folds


class _NewRuns(ByRun):
    """Tests the fits of `ByRun` on new runs.

    Parameters
    ----------
    tests : int
        The number of new runs of each problem. Every fold is tested on all of them.
    """

    tests: PositiveInt = 25

    def plan(self, study: Request, seed: int) -> list[Fold]:
        test = self.test_request(study).cases()
        return [replace(fold, test=test) for fold in super().plan(study, seed)]

    def for_fitting(self) -> Split:
        return ByRun(**{key: getattr(self, key) for key in ByRun.model_fields})


class ByConfig(_NewRuns):
    """Tests on the same instances, with configurations of the solver that training never saw."""

    def test_request(self, study: Request) -> Request:
        if study.configs == (0,):
            raise InputError(
                "split=config needs a probe with configurations: probe=trajectory probe.randomize=true"
            )
        configs = tuple(range(_FIRST_NEW_CONFIG, _FIRST_NEW_CONFIG + self.tests))
        return replace(study, configs=configs, repetitions=(0,))


class Transformed(_NewRuns):
    """Tests on new instances, each with its own shift, rotation and configuration."""

    def test_request(self, study: Request) -> Request:
        first = max(_FIRST_NEW_INSTANCE, max(study.instances) + 1)
        return study.afresh(range(first, first + self.tests), repetitions=1)
