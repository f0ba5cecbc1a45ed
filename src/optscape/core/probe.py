"""What a probe is, and what it sees."""

from abc import abstractmethod
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from pydantic import PositiveInt

from optscape.core.arrays import Array, Floats
from optscape.core.component import Component
from optscape.core.errors import InputError
from optscape.core.problem import Problem
from optscape.core.rows import ROW, Case
from optscape.core.seeds import derive


@dataclass(frozen=True)
class Batch:
    """B samples of one size in one dimension, all from the same box."""

    x: Floats  # (B, n, D)
    y: Floats  # (B, n, m), for m objectives
    bounds: Floats  # (D, 2)
    rows: Array  # (B,) records of `core.rows.ROW`
    #: (B,) where a probe makes several selections of rows in one pass: bit i is `Probe.mark_names()[i]`.
    marks: Array | None = None
    #: Where each sample is a run in evaluation order, the number of points per iteration.
    population: int | None = None

    @classmethod
    def of_unit_points(cls, unit: Floats, y: Floats, bounds: Floats, case: Case) -> "Batch":
        """One row, from points (n, D) of the unit cube and their values (n,)."""
        low, high = bounds.T
        rows = np.array([(*case, 0, len(y))], dtype=ROW)
        return cls((low + (high - low) * unit)[None], y[None, :, None], bounds, rows)


class Probe(Component):
    """A way to spend evaluations on a problem."""

    #: What its batches hold. A representation lists the kinds that it can read.
    gives: ClassVar[str] = "sample"
    #: Names its random stream. Probes that share one see the same points of a case.
    draws: ClassVar[str] = "sample"

    repetitions: PositiveInt = 1
    #: False feeds each batch straight to the representation, for probes cheaper to redo than to keep.
    stored: bool = True

    @abstractmethod
    def observe(self, problem: Problem, case: Case, seed: int) -> Iterator[Batch]:
        """The rows of one case, in batches of bounded size. `seed` is the study's: mix in `case`."""

    def config_ids(self) -> tuple[int, ...]:
        """The configurations that each problem is probed with."""
        return (0,)

    def mark_names(self) -> tuple[str, ...]:
        """The names of the selections of rows in `Batch.marks`."""
        return ()

    def check(self, dimension: int) -> None:
        """Raise an `InputError` if the probe cannot work in this dimension."""


class SequentialProbe(Probe):
    """One that proceeds block by block, so that a model can stop it early."""

    @abstractmethod
    def next(self, unit: Floats, y: Floats, seed: int) -> Floats:
        """The next block, after the points (n, D) of the unit cube gave the values (n,). Empty at the end."""

    def blocks(
        self, evaluate: Callable[[Floats], Floats], dimension: int, seed: int
    ) -> Iterator[tuple[Floats, Floats]]:
        """All points and values so far, after each block. `evaluate` takes points of the unit cube."""
        unit, y = np.empty((0, dimension)), np.empty(0)
        while len(block := self.next(unit, y, seed)):
            if (values := evaluate(block)).size != len(block):
                raise InputError("a sequential probe needs a problem with one objective")
            unit, y = np.concatenate([unit, block]), np.append(y, values)
            yield unit, y

    def observe(self, problem: Problem, case: Case, seed: int) -> Iterator[Batch]:
        """Every block. The model is charged only for those that it reads before it stops."""
        low, high = problem.bounds.T
        own = derive(seed, self.draws, *case)
        blocks = self.blocks(lambda unit: problem.evaluate(low + (high - low) * unit), len(low), own)
        for unit, y in deque(blocks, maxlen=1):
            yield Batch.of_unit_points(unit, y, problem.bounds, case)
