"""The start of a run, just as it was evaluated."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np
from pydantic import Field

from optscape.core.probe import Batch
from optscape.core.problem import Problem
from optscape.core.rows import Case
from optscape.probes.trajectory_run import RunProbe


class History(RunProbe):
    """One row per case: every point of the run's first iterations, in order and unscaled.

    For the same case, seed and settings it is the run that `Trajectory` records.
    """

    gives = "history"

    stored: bool = False
    #: The most that it records, the initial population included.
    iterations: Annotated[int, Field(ge=2)] = 200

    def observe(self, problem: Problem, case: Case, seed: int) -> Iterator[Batch]:
        x, y = map(np.concatenate, zip(*self._run(problem, case, seed), strict=True))
        iterations, size, dimension = x.shape
        rows = self._rows(case, np.array([iterations]))
        yield Batch(x.reshape(1, -1, dimension), y.reshape(1, -1, 1), problem.bounds, rows, population=size)

    def _most_iterations(self, dimension: int) -> int:
        return min(self.iterations, super()._most_iterations(dimension))
