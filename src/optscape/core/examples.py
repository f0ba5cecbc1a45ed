"""The data that a model is fitted on and predicts from."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from optscape.core.arrays import Array, Floats, Ints


class Inputs(Protocol):
    """A model's input rows: a numpy array, or an object that loads rows on demand.

    Index it with an integer array to get those rows as a numpy array. `shape` is (N, ...).
    """

    @property
    def shape(self) -> tuple[int, ...]:
        """The number of rows, followed by the shape of one."""

    def __len__(self) -> int: ...

    def __getitem__(self, rows: Any, /) -> Floats: ...


@dataclass(frozen=True)
class Costs:
    """The cost of each of K options on the problems of N rows. Lower is better.

    It holds only the P problems that those rows come from, so that a model cannot see the costs of held-out
    problems.

    Attributes
    ----------
    problems : structured ndarray, shape (P,)
        The `function` and `dimension` of each problem.
    values : ndarray of shape (P, K)
        The cost of each option on each problem.
    problem_index : ndarray of int, shape (N,)
        Each row's problem, as an index into `problems` and `values`.
    ceiling : float
        The penalty for leaving a problem unsolved. No choice costs more.
    prices : ndarray of shape (P,), optional
        The cost of one evaluation by a probe on each problem. None if probing is not charged.

    Examples
    --------
    >>> problems = np.rec.fromrecords([(1, 2), (8, 2)], names="function,dimension")
    >>> costs = Costs(problems, np.array([[1.0, 4.0], [9.0, 1.0]]), np.array([0, 0, 1]), ceiling=100)
    >>> costs.labels().tolist(), costs.mean(np.array([1, 1, 1]))
    ([0, 0, 1], 3.0)
    """

    problems: Array
    values: Floats
    problem_index: Ints
    ceiling: float
    prices: Floats | None = None

    @classmethod
    def joined(cls, first: "Costs", second: "Costs") -> "Costs":
        """Return the costs of the rows of `first`, followed by those of `second`."""
        both = np.concatenate([first.problems, second.problems])
        problems, kept, place = np.unique(both, return_index=True, return_inverse=True)
        index = place[np.concatenate([first.problem_index, second.problem_index + len(first.problems)])]
        prices = None
        if first.prices is not None and second.prices is not None:
            prices = np.concatenate([first.prices, second.prices])[kept]
        values = np.concatenate([first.values, second.values])[kept]
        return cls(problems, values, index, first.ceiling, prices)

    @property
    def per_row(self) -> Floats:
        """The cost of each option on each row, with shape (N, K)."""
        return self.values[self.problem_index]

    @property
    def counts(self) -> Ints:
        """The number of rows of each problem, with shape (P,)."""
        return np.bincount(self.problem_index, minlength=len(self.problems))

    def labels(self) -> Ints:
        """Return each row's best option. A tie goes to the option that does best over all rows."""
        tied = self.values == self.values.min(axis=1, keepdims=True)
        return np.where(tied, self.counts @ self.values, np.inf).argmin(axis=1)[self.problem_index]

    def mean(self, options: Ints) -> float:
        """Return the mean cost of choosing `options[i]` for row i."""
        return float(self.values[self.problem_index, options].mean())


@dataclass(frozen=True)
class Queries:
    """The rows that a model predicts on. It sees their dimension, but not their function.

    Attributes
    ----------
    inputs : Inputs of shape (N, ...)
        The representation of each row.
    dimensions : ndarray of int, shape (N,)
        The number of variables of each row's problem.
    """

    inputs: Inputs
    dimensions: Ints

    def __len__(self) -> int:
        return len(self.dimensions)


@dataclass(frozen=True)
class Examples(Queries):
    """The rows that a model is fitted on: `Queries` together with their costs.

    Attributes
    ----------
    costs : Costs
        The cost of each option on each row.
    """

    costs: Costs


@dataclass(frozen=True)
class Subset:
    """A lazy view of some `rows` of other `inputs`."""

    inputs: Inputs
    rows: Ints

    @property
    def shape(self) -> tuple[int, ...]:
        return (len(self.rows), *self.inputs.shape[1:])

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, rows: Ints) -> Floats:
        return self.inputs[self.rows[rows]]


def slices(count: int, size: int) -> Iterator[Ints]:
    """Yield the indices from 0 to `count - 1` in consecutive arrays of at most `size`."""
    for start in range(0, count, size):
        yield np.arange(start, min(start + size, count))
