"""A model of one output of a run, and how much worse it predicts without each variable.

A solver's points crowd together, so that most of them predict one another whatever the model. All that is
measured here therefore uses a selection of points that lie apart, each predicted from the others.
"""

from copy import deepcopy
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.special import stdtr

from optscape.core.arrays import Bools, Floats, Ints
from optscape.core.space import Choice, Space
from optscape.diagnosis.record import Output, Record
from optscape.diagnosis.thinning import apart
from optscape.optimizers.gaussian_process import GaussianProcess

#: A model needs so many points that lie apart, and at least two for each variable.
LEAST_POINTS = 20
MOST_VARIABLES = 40
#: The most points that it takes from the whole run, and in addition from the best quarter.
_SPREAD_POINTS = 120
_GOOD_POINTS = 30
#: Differences below this share of the values' spread count for little, in the model and in its errors.
_DETAIL = 1e-3
#: A choice with this share of the effects may switch other variables on, so each of its options needs
#: so many points before one of those is cleared.
_SWITCH_SHARE = 0.01
_POINTS_PER_OPTION = 4
_FITS = 8
_REFITS = 3
#: A model says how large effects are only if it explains this share of the held-out variance.
_TRUSTED = 0.7


class Omission(NamedTuple):
    """What leaving one variable out does to the held-out errors."""

    #: The one-sided p-value of their rise, and the geometric mean of its factor.
    p_value: float
    ratio: float
    #: How freely the variable moved beside the others: 1 if as in a uniform sample, and 0 if they imply it.
    freedom: float
    #: An upper estimate of the share of the variance that the variable can have any part in.
    bound: float


class Model:
    """A Gaussian process on the evaluations that lie apart. Use `Model.of`.

    Variances are those of its warped values, in which a few huge ones do not dwarf all the others.
    """

    def __init__(self, record: Record, output: Output, rows: Ints, noisy: bool) -> None:
        #: The variables that it reads: those that varied.
        self.varied: list[int] = np.flatnonzero(np.ptp(record.positions[rows], axis=0)).tolist()
        self._options = [len(record.variables[k].options) for k in self.varied]
        kinds = {str(k): Choice(range(count)) if count else (0, 1) for k, count in enumerate(self._options)}
        self._x, self._y = record.positions[rows][:, self.varied], output.values[rows]
        # A converged run has many values that differ in their last digits, which the warp should not resolve.
        below_best = self._y.min() - _DETAIL * (np.quantile(self._y, 0.9) - self._y.min())
        self._centre = below_best if output.is_objective else 0.0
        self._process = self._fitted(GaussianProcess(Space(kinds), noisy, sparse=True), self._x, _FITS)
        # Points that lie apart only in idle variables are one and the same test.
        lengths = self._process.lengths
        self._tested = apart(self._x * lengths.min() / lengths, len(rows), np.array([0]))
        self._warped = self._process.warp(self._y)
        self._variance = self._warped[self._tested].var() or np.inf
        self._errors = self._held_out(self._process)

    @classmethod
    def of(cls, record: Record, output: Output, noisy: bool) -> "Model | None":
        """Fit one, or return None if the points are too few for the variables, or all gave one value."""
        usable = np.flatnonzero(~record.failed)
        if len(usable) < LEAST_POINTS or output.is_mixture:
            return None
        x, y = record.positions[usable], output.values[usable]
        rows = apart(x, _SPREAD_POINTS, np.array([y.argmin()]))
        good = np.union1d(rows, np.flatnonzero(y <= np.quantile(y, 0.25)))
        rows = good[apart(x[good], len(rows) + _GOOD_POINTS, np.searchsorted(good, rows))]
        varied = int(np.count_nonzero(np.ptp(x[rows], axis=0)))
        enough = len(rows) >= max(LEAST_POINTS, 2 * varied) and varied <= MOST_VARIABLES
        return cls(record, output, usable[rows], noisy) if enough and np.ptp(y[rows]) else None

    @property
    def points(self) -> int:
        """The number of points on which it is tested."""
        return len(self._tested)

    @cached_property
    def explained(self) -> float:
        """The share of the variance that its held-out predictions explain."""
        return max(0.0, float(1 - np.mean(self._errors**2) / self._variance)) * (self._variance < np.inf)

    @property
    def trusted(self) -> bool:
        """Whether it predicts well enough for its shares and slices to be shown."""
        return self.explained >= _TRUSTED and self.points >= LEAST_POINTS

    @cached_property
    def shares(self) -> dict[int, float]:
        """Each variable's total effect by Jansen's estimator, as a share of the sum of all variables'."""
        rng, x = np.random.default_rng(0), np.tile(self._x[self._tested], (4, 1))
        before, effects = self._process.predict(x)[0], []
        for column in range(x.shape[1]):
            moved = x.copy()
            moved[:, column] = rng.permutation(x[:, column])
            effects.append(np.mean((self._process.predict(moved)[0] - before) ** 2))
        return dict(zip(self.varied, np.divide(effects, sum(effects) or 1).tolist(), strict=True))

    def without(self, variable: int) -> Omission:
        """Fit it again without a variable, and compare the held-out errors."""
        column, x = self.varied.index(variable), self._x.copy()
        x[:, column] = 0.5
        process = self._fitted(deepcopy(self._process), x, _REFITS)
        errors = self._held_out(process)
        # What the other variables cannot predict of this one. Only that part of it can be put to a test.
        own, count = self._x[:, column, None], self._options[column]
        own, uniform = (self._chosen(column) * 1.0, (count - 1) / count**2) if count else (own, 1 / 12)
        unexpected = process.held_out_errors(own)[self._tested] ** 2
        freedom = min(1, unexpected.mean(axis=0).min() / uniform)
        telling = np.argsort(-unexpected.sum(axis=1))[: max(LEAST_POINTS, len(errors) // 3)]
        floor = np.median(np.abs(self._errors)) + _DETAIL * self._warped.std()
        rises = np.log((np.abs(errors) + floor) / (np.abs(self._errors) + floor))[telling]
        t = rises.mean() * np.sqrt(len(rises) - 1) / (rises.std() or np.inf)
        enough = freedom and self.points >= LEAST_POINTS and self._variance < np.inf
        bound = self._mean_square(errors) / self._variance / freedom if enough else np.inf
        return Omission(
            *map(float, (stdtr(max(1, len(rises) - 1), -t), np.exp(rises.mean()), freedom, bound))
        )

    def predict(self, positions: Floats) -> tuple[Floats, Floats, Floats]:
        """Return the predictions at these points (n, D), and the ends of a band of two deviations."""
        mean, deviation = self._process.predict(positions[:, self.varied])
        # What the model takes for noise may be ripples that it cannot follow.
        margin = 2 * np.sqrt(deviation**2 + np.mean(self._errors**2))
        with np.errstate(over="ignore"):
            middle, low, high = (self._process.unwarp(mean + side * margin) for side in (0, -1, 1))
        return middle, low, high

    def _chosen(self, column: int) -> Bools:
        """For a choice, whether each point has each option."""
        count = self._options[column]
        return np.floor(self._x[:, column, None] * count) == np.arange(count)

    def _mean_square(self, errors: Floats) -> float:
        """The mean squared error or, if that is more, that of the worst option of a choice that matters."""
        means = [float(np.mean(errors**2))]
        for column, variable in enumerate(self.varied):
            if self._options[column] and self.shares[variable] > _SWITCH_SHARE:
                counts = (chosen := self._chosen(column)[self._tested]).sum(axis=0)
                means.append(
                    np.max(errors**2 @ chosen / counts) if counts.min() >= _POINTS_PER_OPTION else np.inf
                )
        return float(max(means))

    def _fitted(self, process: GaussianProcess, x: Floats, fits: int) -> GaussianProcess:
        for _ in range(fits):
            process.fit(x, self._y, self._centre)
        return process

    def _held_out(self, process: GaussianProcess) -> Floats:
        """The errors of a process at the tested points, on the scale of the one that reads all variables."""
        warped = process.warp(self._y)
        predicted = (warped - process.held_out_errors(warped[:, None])[:, 0]).clip(warped.min(), warped.max())
        return (self._warped - self._process.warp(process.unwarp(predicted)))[self._tested]
