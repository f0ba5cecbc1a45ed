"""Evaluations of a function, and the history of a run."""

import math
from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, Self

import numpy as np

from optscape.core.arrays import Floats
from optscape.core.outcome import FEASIBILITY, Outcome

#: Values that differ by less than this share of their size differ only in the order of their arithmetic.
ROUNDING = 1e-13


@dataclass(slots=True)
class Evaluation:
    """One call of a function, and what it gave.

    Parameters
    ----------
    x : ndarray of shape (D,)
        The point.
    y : float, or ndarray of shape (m,)
        The value of the objective, or of each of m objectives. NaN or infinity is a failure.
    source : str
        Who asked for the point: a solver's name, or a purpose such as "confirmation".
    seconds : float
        How long the answer took, or NaN if that is not known.
    constraints, equalities, residuals : ndarray, optional
        As in `Outcome`.
    violation : float
        By how much the worst constraint is violated, or 0 if that is within the tolerance.
    """

    x: Floats
    y: Any
    source: str = ""
    seconds: float = math.nan
    constraints: Floats | None = None
    equalities: Floats | None = None
    residuals: Floats | None = None
    violation: float = 0.0

    @classmethod
    def of(cls, x: Floats, outcome: Outcome, feasibility: float = FEASIBILITY) -> Self:
        """The evaluation that gave this outcome. It has failed if a constraint could not be computed."""
        violation, parts = outcome.violation, (outcome.constraints, outcome.equalities, outcome.residuals)
        if not violation < math.inf:
            return cls(x, outcome.value + math.nan, "", math.nan, *parts)
        return cls(x, outcome.value, "", math.nan, *parts, violation if violation > feasibility else 0.0)

    @property
    def failed(self) -> bool:
        """Whether the function gave no usable value."""
        return not (math.isfinite(self.y) if isinstance(self.y, float) else np.isfinite(self.y).all())

    @property
    def status(self) -> Literal["ok", "infeasible", "failed"]:
        """Whether the function gave a usable value, and whether the point satisfies the constraints."""
        return "failed" if self.failed else "infeasible" if self.violation else "ok"


class History:
    """Every evaluation of a run, in order, with the incumbent and a look-up by point.

    Parameters
    ----------
    keep_points : bool
        If False, only the values and the incumbent are kept, so that a long run needs little memory.

    Attributes
    ----------
    evaluations : list of Evaluation
    best : Evaluation or None
        The incumbent: the feasible evaluation with the lowest first objective. Until there is one, it is
        the one with the least violation, or the first if all have failed.
    lowest : float
        The incumbent's first objective, or infinity if it is not feasible.
    noisy : bool
        Whether some point has given two different values.

    Examples
    --------
    >>> history = History()
    >>> for x, y in [(1.0, 5.0), (2.0, 3.0), (2.0, 4.0)]:
    ...     history.add(Evaluation(np.array([x]), y))
    >>> history.best.x, history.values_at(np.array([2.0])), history.noisy
    (array([2.]), [3.0, 4.0], True)
    """

    def __init__(self, keep_points: bool = True) -> None:
        self.evaluations: list[Evaluation] = []
        self.best: Evaluation | None = None
        self.lowest, self.noisy = math.inf, False
        self._keep_points, self._count, self._values = keep_points, 0, array("d")
        # Keyed by a hash of the point, because its bytes would double the memory.
        self._first: dict[int, Evaluation] = {}
        self._repeated: dict[int, list[Evaluation]] = {}

    @classmethod
    def of(cls, evaluations: Iterable[Evaluation]) -> Self:
        """The history that holds these evaluations."""
        history = cls()
        for evaluation in evaluations:
            history.add(evaluation)
        return history

    def __len__(self) -> int:
        return self._count

    def __reduce__(self) -> tuple[Any, ...]:
        # Another process hashes bytes differently, so the look-up is built again.
        return (History.of, (self.evaluations,)) if self._keep_points else (History, (False,), vars(self))

    @property
    def values(self) -> Floats:
        """The values in order, (n,) or for m objectives (n, m), with infinity for an infeasible point."""
        values = np.array(self._values)
        return values if len(values) == self._count else values.reshape(self._count, -1)

    def add(self, evaluation: Evaluation) -> None:
        """Append an evaluation. The history keeps its arrays, so do not change them afterwards."""
        if isinstance(value := evaluation.y + math.inf if evaluation.violation else evaluation.y, float):
            self._values.append(value)
        else:
            self._values.extend(value)
            value = float(value[0])
        if -math.inf < value < self.lowest:
            self.best, self.lowest = evaluation, value
        elif self.best is None or (evaluation.violation and _less_violated(evaluation, self.best)):
            self.best = evaluation
        self._count += 1
        if self._keep_points:
            self.evaluations.append(evaluation)
            first = self._first.setdefault(key := hash(evaluation.x.tobytes()), evaluation)
            if first is not evaluation and np.array_equal(first.x, evaluation.x):
                self._repeated.setdefault(key, [first]).append(evaluation)
                values = self.values_at(first.x)
                self.noisy |= bool(values) and not same_value(values[0], values[-1])
                self.noisy |= not (first.failed or evaluation.failed or _same_constraints(first, evaluation))

    def add_value(self, x: Floats, value: float) -> bool:
        """Append one point and its one value, and say whether that is a new incumbent."""
        if self._keep_points or not value >= self.lowest or self.best is None:
            self.add(evaluation := Evaluation(x, value))
            return self.best is evaluation
        self._values.append(value)
        self._count += 1
        return False

    def add_batch(self, x: Floats, values: Floats) -> None:
        """Append copies of the points (n, D) and their values, (n,) or (n, m)."""
        if self._keep_points:
            for point, value in zip(x.copy(), values.copy(), strict=True):
                self.add(Evaluation(point, value))
            return
        self._values.frombytes(values.astype(np.float64, copy=False).tobytes())
        self._count += len(values)
        first = values if values.ndim == 1 else values[:, 0]
        row = first.argmin()
        if not math.isfinite(first[row]):
            first = np.where(np.isfinite(first), first, np.inf)
            row = first.argmin()
        if first[row] < self.lowest or self.best is None:
            self.best, self.lowest = Evaluation(x[row].copy(), values[row].copy()), float(first[row])

    def find(self, x: Floats) -> Evaluation | None:
        """The first evaluation at exactly this point, if there is one."""
        first = self._first.get(hash(key := x.tobytes()))
        return first if first is not None and first.x.tobytes() == key else None

    def find_all(self, x: Floats) -> list[Evaluation]:
        """Every evaluation at exactly this point, in order."""
        first = self.find(x)
        return [] if first is None else self._repeated.get(hash(x.tobytes()), [first])

    def values_at(self, x: Floats) -> list[float]:
        """What the point has given so far, in order and without failures."""
        return [value for each in self.find_all(x) if math.isfinite(value := float(np.ravel(each.y)[0]))]

    def repeated_points(self) -> list[Floats]:
        """The points that have given a value more than once."""
        return [first.x for first, *_ in self._repeated.values() if len(self.values_at(first.x)) > 1]

    def noise(self) -> float | None:
        """The pooled standard deviation of repeated evaluations, or None if no point was repeated."""
        if not self.noisy:
            return 0.0 if self.repeated_points() else None
        # A point is repeated because its first value was low, so that value is left out where it can be.
        groups = [self.values_at(x) for x in self.repeated_points()]
        return _pooled_deviation([group[1:] for group in groups]) or _pooled_deviation(groups)


def same_value(first: float, second: float) -> bool:
    """Whether two values of a function agree, but for the rounding of floating-point arithmetic."""
    return math.isclose(first, second, rel_tol=ROUNDING)


def _same_constraints(first: Evaluation, second: Evaluation) -> bool:
    """Whether they agree. An active constraint is a small difference of large terms, and so less exact."""
    pairs = (first.constraints, second.constraints), (first.equalities, second.equalities)
    return all(a is None or b is None or np.allclose(a, b, rtol=1e-9, atol=1e-9) for a, b in pairs)


def _less_violated(new: Evaluation, old: Evaluation) -> bool:
    return not new.failed and (old.failed or new.violation < old.violation)


def _pooled_deviation(groups: list[list[float]]) -> float:
    """The standard deviation within groups of values."""
    offsets = [np.subtract(group, group[0]) for group in groups if group]
    freedom = sum(len(group) - 1 for group in offsets)
    spread = math.hypot(*(value for group in offsets for value in group - group.mean()))
    return spread / math.sqrt(freedom or 1)
