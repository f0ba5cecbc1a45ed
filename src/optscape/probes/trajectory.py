"""The scaled and reduced populations of a run (Korošec and Eftimov, 2024, section 3.2)."""

from collections.abc import Iterator
from typing import Literal

import numpy as np
from pydantic import NonNegativeFloat, field_validator

from optscape.core.arrays import Array
from optscape.core.component import SetOf
from optscape.core.probe import Batch
from optscape.core.problem import Problem
from optscape.core.rows import Case
from optscape.probes.trajectory_run import SolverProbe

#: A batch is yielded once it holds this many coordinates.
BATCH_COORDINATES = 2**20


class Trajectory(SolverProbe):
    """One row per retained iteration of a run, with its offspring scaled to [0, 1].

    A threshold retains the first offspring, and then each population whose Frobenius norm differs by at least
    that much from the last one retained. It also has the settings of `SolverProbe`.

    Parameters
    ----------
    scaling : {"shared", "per_column"}
        Whether all variables share one minimum and maximum, or each has its own. y always has its own.
    thresholds : tuple of float
        Up to eight thresholds, which are all applied in one pass.
    """

    gives = "population"

    scaling: Literal["shared", "per_column"] = "shared"
    thresholds: SetOf[NonNegativeFloat] = (0.5,)

    @field_validator("thresholds")
    @classmethod
    def _fit_one_byte_of_marks(cls, thresholds: tuple[float, ...]) -> tuple[float, ...]:
        if len(thresholds) > 8:
            raise ValueError("one pass takes at most 8 thresholds")
        return thresholds

    def mark_names(self) -> tuple[str, ...]:
        return tuple(f"{threshold:g}" for threshold in self.thresholds)

    def observe(self, problem: Problem, case: Case, seed: int) -> Iterator[Batch]:
        from optscape.probes.trajectory_reduction import reduce_populations

        thresholds, shared = np.array(self.thresholds), self.scaling == "shared"
        last_norms = np.full(len(thresholds), np.inf)
        pending: list[tuple[Array, ...]] = []
        done = coordinates = 0
        for x, y in self._run(problem, case, seed):
            first = 0 if done else 1  # The initial population is nobody's offspring.
            *retained, indices = reduce_populations(x[first:], y[first:], shared, thresholds, last_norms)
            if len(indices):
                pending.append((*retained, done + first + 1 + indices))
                coordinates += retained[0].size
            done += len(x)
            if coordinates >= BATCH_COORDINATES:
                yield self._batch(case, pending)
                pending, coordinates = [], 0
        if pending:
            yield self._batch(case, pending)

    def _batch(self, case: Case, pieces: list[tuple[Array, ...]]) -> Batch:
        x, y, marks, steps = map(np.concatenate, zip(*pieces, strict=True))
        unit_box = np.tile([0.0, 1.0], (case.dimension, 1))
        return Batch(x, y[..., None], unit_box, self._rows(case, steps), marks=marks)
