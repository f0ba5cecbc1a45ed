"""The peers for constraints and residuals. Each starts from `x0`, and from a random point when it stops.

They have their libraries' defaults, but for tolerances that would stop them short of the targets. They work
on the problem's own variables, and a point is paid for once, whichever of its outputs they ask for.
"""

import math
from abc import abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, NoReturn

import numpy as np
from scipy import optimize

from optscape.core.arrays import Floats
from optscape.core.history import Evaluation
from optscape.optimizers.base import Optimizer
from optscape.optimizers.objective import Objective, Stop

Function = Callable[[Floats], Evaluation]


class Peer(Optimizer):
    """A restart is uniform in the bounded variables, and about its own size from the start in any other."""

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        problem = objective.problem
        low, high = problem.bounds.T
        cached = lru_cache(maxsize=4096)(lambda key: objective.evaluate(np.frombuffer(key)[None])[0])

        def fun(x: Floats) -> Evaluation:
            return cached(np.asarray(x, dtype=float).tobytes())

        bounded = np.isfinite(high - low)
        if (first := problem.x0) is None:
            first = low + (high - low) * rng.uniform(0.45, 0.55, len(low))
        start = first
        while True:
            if not fun(start).failed:
                with suppress(ValueError, np.linalg.LinAlgError), np.errstate(all="ignore"):
                    self.search(fun, start, problem.bounds, objective.remaining, rng)
            near = first + np.maximum(np.abs(first), 1) * rng.standard_normal(len(low))
            with np.errstate(invalid="ignore"):
                start = np.where(bounded, low + (high - low) * rng.random(len(low)), near.clip(low, high))

    @abstractmethod
    def search(self, fun: Function, start: Floats, bounds: Floats, left: int, rng: Any) -> None:
        """Run the peer once."""


class Scipy(Peer):
    """SLSQP or COBYQA."""

    method: str
    options: dict[str, Any]
    #: Whether a finite box is mapped to [-1, 1]. COBYQA's own `scale` fails with nonlinear constraints.
    scaled: bool = False

    def search(self, fun: Function, start: Floats, bounds: Floats, left: int, rng: Any) -> None:
        middle, half = np.zeros(len(start)), np.ones(len(start))
        if self.scaled and np.isfinite(bounds).all():
            middle, half = bounds.mean(axis=1), np.ptp(bounds, axis=1) / 2
        first = (start - middle) / half

        def at(x: Floats) -> Evaluation:
            return fun(start if np.array_equal(x, first) else middle + half * x)

        forms = []
        if fun(start).constraints is not None:
            forms.append(optimize.NonlinearConstraint(lambda x: at(x).constraints, -np.inf, 0))
        if fun(start).equalities is not None:
            forms.append(optimize.NonlinearConstraint(lambda x: at(x).equalities, 0, 0))
        box = ((bounds.T - middle) / half).T
        optimize.minimize(
            lambda x: at(x).y, first, method=self.method, bounds=box, constraints=forms, options=self.options
        )


class Nomad(Peer):
    """NOMAD 4 with a progressive barrier. It takes an equality as |h| ≤ 1e-6."""

    def search(self, fun: Function, start: Floats, bounds: Floats, left: int, rng: Any) -> None:
        import PyNomad

        def outputs(found: Evaluation) -> list[float]:
            equalities = [] if found.equalities is None else np.abs(found.equalities)
            constraints = [] if found.constraints is None else found.constraints
            return [found.y, *(np.append(constraints, equalities) - 1e-6).tolist()]

        def box(point: Any) -> int:
            try:
                found = fun([point.get_coord(k) for k in range(point.size())])
            except Stop:  # An exception cannot pass through NOMAD, which has to be told to end.
                return 0
            point.setBBO(" ".join(map(str, outputs(found))).encode())
            return int(not found.failed)

        ends = [" ".join(str(end) if math.isfinite(end) else "-" for end in row) for row in bounds.T.tolist()]
        settings = [
            f"DIMENSION {len(start)}",
            "BB_OUTPUT_TYPE OBJ" + " PB" * (len(outputs(fun(start))) - 1),
            f"LOWER_BOUND ( {ends[0]} )",
            f"UPPER_BOUND ( {ends[1]} )",
            f"MAX_BB_EVAL {left + 1}",
            f"SEED {rng.integers(1000)}",
            "DISPLAY_DEGREE 0",
        ]
        PyNomad.optimize(box, start.tolist(), [], [], settings)


class LeastSquares(Peer):
    """SciPy's `least_squares`, with its trust-region reflective method."""

    def search(self, fun: Function, start: Floats, bounds: Floats, left: int, rng: Any) -> None:
        tolerances = dict.fromkeys(["ftol", "xtol", "gtol"], 1e-12)
        optimize.least_squares(lambda x: fun(x).residuals, start, bounds=bounds.T, **tolerances)


class DfoLs(Peer):
    """DFO-LS, which is under the GPL, and so is no dependency."""

    def search(self, fun: Function, start: Floats, bounds: Floats, left: int, rng: Any) -> None:
        import dfols

        box = tuple(bounds.T.clip(-1e20, 1e20)) if np.isfinite(bounds).any() else None
        dfols.solve(lambda x: fun(x).residuals, start, bounds=box, maxfun=left + 1, do_logging=False)
