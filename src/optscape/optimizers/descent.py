"""One local search with quadratic models, in a trust region that takes the shape of their Hessian."""

import math

import numpy as np
from scipy.linalg.lapack import dsyev

from optscape.core.arrays import Floats
from optscape.optimizers.bfgs import SHORTEST_DIFFERENCE, follow_gradient
from optscape.optimizers.curvatures import MOST_LOG_RATIO, to_factors
from optscape.optimizers.local_model import refit
from optscape.optimizers.local_search import LocalSearch
from optscape.optimizers.separable import SeparableSearch
from optscape.optimizers.trust_region import best_step

#: The ratio of actual to predicted gain below which a step has failed, and from which the region grows.
LOW_RATIO = 0.17
HIGH_RATIO = 0.6
INCREASE_RADIUS_FACTOR = 2.5
DECREASE_RADIUS_FACTOR = 0.85
#: The radius that follows a step is at least this share of the one before.
LEAST_RADIUS_FACTOR = 0.55
#: A step shorter than this share of the radius shrinks the region by the same factor.
SHORT_STEP_FACTOR = 0.06
#: A model whose gradient is more uncertain than this (see `refit`) gets a point that improves its geometry.
MAX_UNCERTAINTY = 4.0
#: The largest condition number of the region's metric, and how fast the metric follows the Hessian.
MAX_CONDITION = 1e7
METRIC_LEARNING_RATE = 0.27
#: A kink is declared once the Hessian has grown by the first factor while the radius shrank by the second.
KINK_HESSIAN_GROWTH = 4
KINK_RADIUS_DECREASE = 12
#: BFGS takes over after so many evaluations for each variable, and at least after so many in all.
MODELLED_PER_VARIABLE = 10
LEAST_MODELLED = 200
#: With so many variables, it does after so many failed steps, if this share of curvatures is positive.
MANY_VARIABLES = 10
SLOW_FAILURES = 2
CONVEX_SHARE = 0.9
#: It also takes over from rounded values, if their error is below this share of their size.
PRECISE_ERROR = 1e-5
#: Differences show only noise if they are so many times steeper than the points of the model allow.
NOISY_SLOPE = 100
#: The shortest difference shows noise if it changes the value by this share of its size and slope.
NOISY_CHANGE = 1e-11
#: Models that end with a smaller radius have converged, and with a larger one they may have stalled.
CONVERGED_RADIUS = 1e-9
#: The radius at which models check a point that another method has converged to.
CHECKING_RADIUS = 1e-3
#: BFGS starts with a step at least so long, where the models' region has shrunk further.
LEAST_REACH = 1e-6
#: A rotation spreads the logs of the variables' curvatures so far. Up to so much more counts as bad scaling.
USUAL_LOG_CURVATURE = 2.5
MOST_LOG_SCALING = 7


class Descent:
    """A trust-region descent. It ends on convergence, or once it is unlikely to beat the run's incumbent."""

    def __init__(self, search: LocalSearch, rng: np.random.Generator, radius: float) -> None:
        size = len(search.x)
        self._search, self._rng, self._radius, self._size = search, rng, radius, size
        self._model_points = int(
            min(6 * size + 2, 0.8 * (size + 1) * (size + 2) + 2, max(120, 2 * size + 10))
        )
        room = 2 * (self._model_points + size)
        self._points, self._values, self._kept = np.empty((room, size)), np.empty(room), 0
        self._gradient, self._hessian = np.zeros(size), np.zeros((size, size))
        # The region is the ball |to_ball·step| ≤ radius. `axes` is the inverse, and `metric` the square.
        self._to_ball = self._axes = self._metric = np.eye(size)
        self._failed = self._explored = False
        #: Whether BFGS may take over before the models have stalled. It does so only once.
        self._hands_over = True
        #: Whether noise has shown, or None if it has not been looked for.
        self._noisy: bool | None = None
        self._failures, self._failure_rate = 0, 0.0
        #: How many steps of a single worker the latest iteration counts for, in the search for a kink.
        self._pace = 1
        self._curvatures: list[tuple[float, float]] = []

    def run(self, separable: SeparableSearch | None = None) -> None:
        """Descend with models, and with BFGS where they are slow or have stalled.

        A `separable` search is told of the first moves, and takes over if their effects add up.
        """
        search, size, kinked = self._search, self._size, False
        self._try_each_variable(separable)
        if separable and separable.take_over():
            return self._check()
        # The start may lie on a small island among failures.
        while self._kept < size and search.value < math.inf and self._radius > 1e-6:
            self._radius /= 4
            self._try_each_variable()
        while self._radius > 1e-12 and self._kept >= size:
            if search.hopeless(3 * size + 4) or search.converged(6 * size + 10) or not self._iterate():
                break
            # Differences of inexact values follow a kink badly, so then the models get as far as they can.
            if (kinked := kinked or self._at_kink()) and (search.behind or self._is_exact()):
                break
            if self._hands_over and self._is_slow() and (self._is_precise() or self._is_exact()):
                self._hands_over = False
                if follow_gradient(search, self._scaling(), self._radius, NOISY_SLOPE * self._widest_slope()):
                    return self._check()
        if search.value < math.inf and not search.behind and (kinked or self._radius > CONVERGED_RADIUS):
            follow_gradient(search, self._metric, max(self._radius * (100 if kinked else 1), LEAST_REACH))
            if kinked and (self._noisy or search.objective.error):  # Only then may BFGS have fallen short.
                search.objective.kink = self._axes

    def _is_slow(self) -> bool:
        """Whether BFGS is likely to be faster.

        Models first get to smooth out a rugged function. They also tell sooner that a basin is not the best.
        """
        if self._failures == SLOW_FAILURES and self._size >= MANY_VARIABLES and not self._search.behind:
            return bool((self._hessian.diagonal() > 0).mean() >= CONVEX_SHARE)
        return self._kept > max(MODELLED_PER_VARIABLE * self._size, LEAST_MODELLED)

    def _is_precise(self) -> bool:
        """Whether the values have a known error, which is small enough for longer differences."""
        return 0 < self._search.objective.error < PRECISE_ERROR * abs(self._search.value)

    def _is_exact(self) -> bool:
        """Whether short differences can be trusted. If no error is known, one evaluation looks for noise."""
        search = self._search
        if self._noisy is None and not search.objective.error:
            x, value = search.x, search.value
            change = abs(search(x + np.copysign(SHORTEST_DIFFERENCE, 0.5 - x)) - value)
            self._noisy = NOISY_CHANGE * (abs(value) + self._widest_slope()) < change < math.inf
        return not (self._noisy or search.objective.error)

    def _scaling(self) -> Floats:
        """A diagonal metric that evens out the variables whose curvature is far from the median."""
        logs = np.log(np.abs(self._hessian.diagonal()) + 1e-300)
        logs -= np.median(logs)
        excess = logs - logs.clip(-USUAL_LOG_CURVATURE, USUAL_LOG_CURVATURE)
        return np.diag(np.exp(excess.clip(-MOST_LOG_SCALING, MOST_LOG_SCALING)))

    def _widest_slope(self) -> float:
        """Roughly the steepest gradient that agrees with the model's points."""
        return self._size * float(np.median(self._values[: self._kept]) - self._search.value) / self._radius

    def _check(self) -> None:
        """Go on with new models from where another method has ended, if that is the incumbent."""
        if not self._search.behind:
            check = type(self)(self._search, self._rng, CHECKING_RADIUS)
            check._hands_over = self._hands_over
            check.run()

    def _try_each_variable(self, separable: SeparableSearch | None = None) -> None:
        """Evaluate two points along each variable in turn, from the best point so far."""
        for k in self._rng.permutation(self._size).tolist():
            base, before = self._search.x, self._search.value
            first, second = base.copy(), base.copy()
            first[k] += (move := self._first_move(start := float(base[k])))
            second[k] = self._second_position(start, move, gained=(value := self._try(first)) < before)
            other = self._try(second)
            if separable:
                separable.lines[k].tell(float(first[k]), value - before)
                separable.lines[k].tell(float(second[k]), other - min(value, before))

    def _first_move(self, start: float) -> float:
        move = self._radius if self._rng.random() < 0.5 else -self._radius
        return move if 0 <= start + move <= 1 else -move

    def _second_position(self, start: float, move: float, gained: bool) -> float:
        """Beyond the first move if that has gained, and else on the other side, within the bounds."""
        second = min(max(start + (2 * move if gained else -move), 0), 1)
        crowded = min(abs(second - start), abs(second - (start + move))) < 0.3 * self._radius
        return start + move / 2 if crowded else second

    def _iterate(self) -> bool:
        """Refit the model, and evaluate at most one point. False if there is no use in going on."""
        search, radius, gradient = self._search, self._radius, self._gradient
        uncertainty, slope, unsure = self._refit()
        if not 0 < slope < math.inf:
            return slope > 0
        step = np.empty(self._size)
        length, predicted = best_step(gradient, self._hessian, self._metric, radius, search.x, slope, step)
        if length < radius / 2 and search.settled(predicted, self._size + 2):
            self._radius = 0  # It has converged, so BFGS need not follow.
            return False
        if length < SHORT_STEP_FACTOR * radius:
            self._radius *= SHORT_STEP_FACTOR
        if uncertainty > MAX_UNCERTAINTY and (self._failed or not length or not self._explored):
            self._explore(self._axes @ unsure, uncertainty)
        elif length:
            before = search.value
            value = self._try(np.minimum(np.maximum(search.x + step, 0), 1))
            ratio = (before - value) / predicted if predicted > 0 else -1
            if self._misses_incumbent(length / radius, predicted, before - value):
                return False
            self._resize(length, ratio, sure=uncertainty <= MAX_UNCERTAINTY or value == math.inf)
            self._reshape(slope * radius / self._radius)
        return True

    def _refit(self) -> tuple[float, float, Floats]:
        """Give the gradient's uncertainty, its length over the radius, and the z where it is least certain.

        If the points determine no model, the region shrinks, and that length is infinite.
        """
        search, radius, unsure = self._search, self._radius, self._rng.standard_normal(self._size)
        points, values = self._points[: self._kept], self._values[: self._kept]
        known, to_z = (points, values, search.x, search.value, search.objective.error), self._to_ball / radius
        uncertainty = refit(*known, to_z, self._model_points, self._gradient, self._hessian, unsure)
        slope = math.hypot(*(self._gradient @ self._axes).tolist()) / radius
        if not (uncertainty >= 0 and slope < math.inf):
            self._hessian[:], self._radius, slope = 0, radius / 2, math.inf
        return uncertainty, slope, unsure

    def _misses_incumbent(self, radii: float, predicted: float, gain: float) -> bool:
        """Whether a step of so many radii shows that the model is right, and that its minimum is too high."""
        return (
            radii < 0.8 and 0.5 * predicted < gain < 1.5 * predicted and 3 * predicted < self._search.behind
        )

    def _explore(self, direction: Floats, uncertainty: float) -> None:
        """Take a step that improves the model's geometry."""
        value = self._try(self._downhill(self._search.x, self._gradient, direction, 0.9 * self._radius))
        self._explored, self._failed = True, uncertainty > 9 * MAX_UNCERTAINTY
        self._radius *= LEAST_RADIUS_FACTOR if value == math.inf else 0.95 if self._failed else 1

    @staticmethod
    def _downhill(x: Floats, gradient: Floats, direction: Floats, length: float) -> Floats:
        """The point so far from x along a direction or against it: downhill, if the bounds allow."""
        step = direction * math.copysign(length, -gradient @ direction)
        down, up = (x + step).clip(0, 1), (x - step).clip(0, 1)
        return up if np.abs(down - x).sum() < np.abs(up - x).sum() / 2 else down

    def _resize(self, length: float, ratio: float, sure: bool) -> None:
        self._explored, self._failed = False, ratio < LOW_RATIO
        growth = INCREASE_RADIUS_FACTOR if ratio >= HIGH_RATIO else 1
        self._radius = max(LEAST_RADIUS_FACTOR * self._radius, length * growth)
        if self._failed and sure:
            self._radius *= DECREASE_RADIUS_FACTOR
        self._failures += self._failed
        self._failure_rate += (self._failed - self._failure_rate) * self._pace / (2 * self._size + 10)
        self._curvatures.append((self._radius, math.sqrt(np.vdot(self._hessian, self._hessian))))

    def _reshape(self, slope: float) -> None:
        """Move the metric part of the way to |Hessian|. Curvature that is small beside the slope is moot."""
        period = 1 + self._size // 4
        if self._size == 1 or len(self._curvatures) % period:
            return
        curvatures, turn, _ = dsyev(self._axes.T @ self._hessian @ self._axes)
        rate = METRIC_LEARNING_RATE * period * min(1, 4 / self._size)
        to_factors(scales := curvatures, 0.3 * slope + 1e-300, rate, MOST_LOG_RATIO)
        turned = turn.T @ self._to_ball
        scales, turn, failed = dsyev((turned.T * scales) @ turned)
        if failed or not scales[-1] < math.inf:
            return
        to_factors(roots := np.maximum(scales, scales[-1] / MAX_CONDITION), 0.0, 0.5, math.inf)
        self._to_ball, self._axes = np.ascontiguousarray((turn * roots).T), turn / roots
        self._metric = self._to_ball.T @ self._to_ball
        self._radius = min(self._radius, float(roots[-1]))

    def _at_kink(self) -> bool:
        if self._failure_rate < 0.25 or len(self._curvatures) % (1 + self._size // (2 * self._pace)):
            return False
        wide = KINK_RADIUS_DECREASE * self._radius
        earlier = next((size for radius, size in reversed(self._curvatures) if radius > wide), math.inf)
        return self._curvatures[-1][1] > KINK_HESSIAN_GROWTH * earlier

    def _try(self, x: Floats) -> float:
        other, before = self._search.x, self._search.value
        self._keep(x, value := self._search(x), other, before)
        return value

    def _keep(self, x: Floats, value: float, other: Floats, before: float) -> None:
        """Keep whichever of the new point and the old best is not the best now."""
        if max(value, before) < math.inf:
            slot = self._kept % len(self._values)
            self._points[slot], self._values[slot] = (other, before) if value < before else (x, value)
            self._kept += 1
