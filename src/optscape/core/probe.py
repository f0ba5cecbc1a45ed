"""What a probe is, and what it sees."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from pydantic import PositiveInt

from optscape.core.arrays import Array, Floats
from optscape.core.component import Component
from optscape.core.problem import Problem
from optscape.core.rows import Case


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
