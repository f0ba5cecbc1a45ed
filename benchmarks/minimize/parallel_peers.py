"""The peers that evaluate batches of points, and wait for each batch to end."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from constraint_peers import Function, Peer
from scipy import optimize

from optscape.core.arrays import Floats
from optscape.core.history import Evaluation

#: scipy's relative step for forward differences.
STEP = math.sqrt(np.finfo(float).eps)


class Batched(Peer):
    #: Is called whenever the peer has to wait for all the points that it has asked for.
    wait: Callable[[], None]

    def batch(self, fun: Function, points: Any) -> list[Evaluation]:
        found = [fun(x) for x in points]
        self.wait()
        return found

    def differences(self, fun: Function, x: Floats, bounds: Floats, output: str) -> tuple[Any, Floats]:
        """An output and its derivatives. The point and its D neighbours make one batch."""
        steps = STEP * np.maximum(np.abs(x), 1)
        steps = np.where(x + steps > bounds[:, 1], -steps, steps)
        outputs = np.array([getattr(each, output) for each in self.batch(fun, [x, *x + np.diag(steps)])])
        return outputs[0], (outputs[1:] - outputs[0]).T / steps


class Lbfgsb(Batched):
    """scipy's L-BFGS-B, with parallel differences."""

    def search(self, fun: Function, start: Floats, bounds: Floats, left: int, rng: Any) -> None:
        optimize.minimize(
            lambda x: self.differences(fun, x, bounds, "y"), start, jac=True, method="L-BFGS-B", bounds=bounds
        )


class LeastSquares(Batched):
    """scipy's `least_squares`, with parallel differences."""

    def search(self, fun: Function, start: Floats, bounds: Floats, left: int, rng: Any) -> None:
        def part(index: int) -> Callable[[Floats], Floats]:
            return lambda x: self.differences(fun, x, bounds, "residuals")[index]

        tolerances = dict.fromkeys(["ftol", "xtol", "gtol"], 1e-12)
        optimize.least_squares(part(0), start, part(1), bounds=bounds.T, **tolerances)


class Pycma(Batched):
    """pycma, whose population is the next multiple of the workers, and doubles at each restart."""

    workers: int

    def search(self, fun: Function, start: Floats, bounds: Floats, left: int, rng: Any) -> None:
        import cma

        bounded = np.isfinite(bounds).all()
        origin, scale = (bounds[:, 0], np.ptp(bounds, axis=1)) if bounded else (start, np.abs(start) + 1)
        size = self.workers * math.ceil((4 + int(3 * math.log(len(start)))) / self.workers)
        mean = (start - origin) / scale
        while True:
            options = {"popsize": size, "verbose": -9, "seed": int(rng.integers(1, 2**31))}
            strategy = cma.CMAEvolutionStrategy(mean, 0.2, options | ({"bounds": [0, 1]} if bounded else {}))
            while not strategy.stop():
                found = self.batch(fun, origin + scale * np.array(points := strategy.ask()))
                strategy.tell(points, [1e300 if each.failed else min(each.y, 1e300) for each in found])
            size *= 2
            mean = rng.uniform(0.1, 0.9, len(start)) if bounded else rng.standard_normal(len(start))
