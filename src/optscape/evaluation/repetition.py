"""The split of Yuan et al. (section IV-A), which tests on new probes of the training problems."""

from typing import Annotated

import numpy as np
from pydantic import Field

from optscape.core.errors import InputError
from optscape.core.rows import Request
from optscape.core.split import Fold, Split


class ByRepetition(Split):
    """One fold, which tests the last repetitions of each problem: 5 of 20 by default.

    Parameters
    ----------
    test_share : float
        The fraction of the repetitions that is tested.
    validate_every : int
        Of the other repetitions, one in this many is used for validation.
    """

    test_share: Annotated[float, Field(gt=0, le=0.5)] = 0.25
    validate_every: Annotated[int, Field(ge=2)] = 5

    def plan(self, study: Request, seed: int) -> list[Fold]:
        count = len(study.repetitions)
        fitted = study.repetitions[: count - max(1, round(self.test_share * count))]
        if len(fitted) < 2:
            raise InputError(
                f"split=repetition needs two repetitions besides those that it tests, to train and to "
                f"validate on: raise probe.repetitions, which is {count}"
            )
        cases = study.cases()
        tested = ~np.isin(cases["repetition"], fitted)
        validated = np.isin(cases["repetition"], fitted[:: -self.validate_every])
        train, validation = cases[~tested & ~validated], cases[validated]
        return [Fold(f"last{count - len(fitted)}", train, validation, cases[tested])]
