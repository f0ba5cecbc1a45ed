"""The `history` probe: the first iterations of a solver's run."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np
from pydantic import Field

from optscape.core.probe import Batch
from optscape.core.problem import Problem
from optscape.core.rows import Case
from optscape.probes.trajectory_run import SolverProbe


class RunHistory(SolverProbe):
    """One row per case, with every point of the run's first iterations, in order and unscaled.

    For the same case, seed and settings, it is the run that `Trajectory` records. It also has the settings of
    `SolverProbe`.

    Parameters
    ----------
    iterations : int
        The largest number of iterations recorded, including the initial population.
    """

    gives = "history"

    stored: bool = False
    iterations: Annotated[int, Field(ge=2)] = 200

    def observe(self, problem: Problem, case: Case, seed: int) -> Iterator[Batch]:
        x, y = map(np.concatenate, zip(*self._run(problem, case, seed), strict=True))
        iterations, size, dimension = x.shape
        rows = self._rows(case, np.array([iterations]))
        yield Batch(x.reshape(1, -1, dimension), y.reshape(1, -1, 1), problem.bounds, rows, population=size)

    def _max_iterations(self, dimension: int) -> int:
        return min(self.iterations, super()._max_iterations(dimension))
