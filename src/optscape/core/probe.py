"""The interface of a probe, and the batches of evaluations that it yields."""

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
    """B samples from one box, each with n points in D dimensions.

    Attributes
    ----------
    x : ndarray of shape (B, n, D)
        The points.
    y : ndarray of shape (B, n, m)
        Their values, for m objectives.
    bounds : ndarray of shape (D, 2)
        The lower and upper bound of each variable.
    rows : structured ndarray of `optscape.core.rows.ROW`, shape (B,)
        The case that each sample comes from, and the evaluations that it is charged.
    marks : ndarray of uint8, shape (B,), optional
        For a probe that makes several selections of rows in one pass: bit i says whether the row belongs to
        the selection `Probe.mark_names()[i]`.
    population : int, optional
        For a sample that is a run in evaluation order: the number of points per iteration.
    """

    x: Floats
    y: Floats
    bounds: Floats
    rows: Array
    marks: Array | None = None
    population: int | None = None

    @classmethod
    def of_sample(cls, x: Floats, y: Floats, bounds: Floats, case: Case) -> "Batch":
        """Build a one-row batch from points (n, D) and values (n,) or (n, m), charged n evaluations."""
        return cls(x[None], y.reshape(1, len(x), -1), bounds, np.array([(*case, 0, len(x))], dtype=ROW))

    @classmethod
    def of_unit_points(cls, unit: Floats, y: Floats, bounds: Floats, case: Case) -> "Batch":
        """Like `of_sample`, for points of the unit cube, which are mapped onto the box."""
        low, high = bounds.T
        return cls.of_sample(low + (high - low) * unit, y, bounds, case)


class Probe(Component):
    """The base class of probes, which decide where a problem is evaluated.

    Subclasses implement `observe`.

    Parameters
    ----------
    repetitions : int
        The number of times that each problem instance is probed, with different random draws.
    stored : bool
        Whether the batches are kept in the store. False passes them straight to the representation, which
        suits a probe that is cheaper to repeat than to store.

    Attributes
    ----------
    gives : str
        The kind of data in its batches. A representation lists the kinds that it accepts in `reads`.
    draws : str
        The label of its random stream. Probes with the same label make the same draws for a case.

    Examples
    --------
    >>> from optscape.core.seeds import stream
    >>> class Uniform(Probe):
    ...     points: int = 10
    ...
    ...     def observe(self, problem, case, seed):
    ...         rng = stream(seed, self.draws, *case)
    ...         x = rng.uniform(*problem.bounds.T, size=(self.points, problem.dimension))
    ...         yield Batch.of_sample(x, problem(x), problem.bounds, case)
    """

    gives: ClassVar[str] = "sample"
    draws: ClassVar[str] = "sample"

    repetitions: PositiveInt = 1
    stored: bool = True

    @abstractmethod
    def observe(self, problem: Problem, case: Case, seed: int) -> Iterator[Batch]:
        """Evaluate a problem for one case.

        Parameters
        ----------
        problem : Problem
            The problem instance to evaluate.
        case : Case
            Its function, dimension and instance, with the probe's configuration and repetition.
        seed : int
            The study's seed, which all cases share. Combine it with `case`, as `stream` does.

        Yields
        ------
        Batch
            The rows of the case, in batches small enough to hold in memory.
        """

    def config_ids(self) -> tuple[int, ...]:
        """Return the numbers of the configurations that each problem is probed with."""
        return (0,)

    def mark_names(self) -> tuple[str, ...]:
        """Return the name of the selection of rows that each bit of `Batch.marks` stands for."""
        return ()

    def check(self, dimension: int) -> None:
        """Raise an `InputError` if the probe cannot work in this dimension."""


class SequentialProbe(Probe):
    """The base class of probes that evaluate block by block, so that a model can stop them early.

    Subclasses implement `next` in place of `observe`.
    """

    @abstractmethod
    def next(self, unit: Floats, y: Floats, seed: int) -> Floats:
        """Choose the next block of points.

        Parameters
        ----------
        unit : ndarray of shape (n, D)
            The points evaluated so far, in the unit cube.
        y : ndarray of shape (n,)
            Their values.
        seed : int
            The seed of this case, which is the same for every block.

        Returns
        -------
        ndarray of shape (k, D)
            New points in the unit cube. An empty array ends the probe.
        """

    def blocks(
        self, evaluate: Callable[[Floats], Floats], dimension: int, seed: int
    ) -> Iterator[tuple[Floats, Floats]]:
        """Yield all points and values so far after each block. `evaluate` takes points of the unit cube."""
        unit, y = np.empty((0, dimension)), np.empty(0)
        while len(block := self.next(unit, y, seed)):
            if (values := evaluate(block)).size != len(block):
                raise InputError("a sequential probe needs a problem with one objective")
            unit, y = np.concatenate([unit, block]), np.append(y, values)
            yield unit, y

    def observe(self, problem: Problem, case: Case, seed: int) -> Iterator[Batch]:
        """Evaluate every block. A model is later charged only for the blocks that it reads."""
        low, high = problem.bounds.T
        case_seed = derive(seed, self.draws, *case)
        blocks = self.blocks(lambda unit: problem.evaluate(low + (high - low) * unit), len(low), case_seed)
        for unit, y in deque(blocks, maxlen=1):
            yield Batch.of_unit_points(unit, y, problem.bounds, case)
