"""The peers on plain boxes, with their libraries' defaults."""

import warnings
from abc import abstractmethod
from contextlib import suppress
from typing import Any

import numpy as np

from optscape.core.arrays import Floats
from optscape.optimizers.base import Optimizer
from optscape.optimizers.objective import Objective


class Restarted(Optimizer):
    """A peer that starts from `x0` if there is one, and again from a random point whenever it stops."""

    @abstractmethod
    def run_once(self, objective: Objective, start: Floats, rng: np.random.Generator) -> None:
        """Run the library's solver until it stops, or until `objective` ends the run."""

    def solve(self, objective: Objective, rng: np.random.Generator) -> None:
        start = objective.x0
        with warnings.catch_warnings(action="ignore"):
            while objective.remaining:
                before = objective.nfev
                start = objective.random_points(1, rng)[0] if start is None else start
                # A library that breaks down, as on a singular matrix, has stopped too.
                with suppress(ValueError, AssertionError):
                    self.run_once(objective, start, rng)
                if objective.nfev == before:
                    raise RuntimeError(f"{type(self).__name__} returned without evaluating a point")
                start = None


class Pycma(Restarted):
    """One of pycma's functions, on the unit cube. It restarts by itself, with a growing population."""

    function: str
    arguments: dict[str, Any] = {}  # noqa: RUF012

    def run_once(self, objective: Objective, start: Floats, rng: np.random.Generator) -> None:
        import cma

        starts = [objective.to_unit(start)]
        getattr(cma, self.function)(
            lambda unit: objective(objective.from_unit(unit)),
            lambda: starts.pop() if starts else rng.uniform(0.1, 0.9, objective.dimension),
            0.2,
            {"bounds": [0, 1], "verbose": -9, "seed": int(rng.integers(1, 2**31))},
            restarts=9,
            **self.arguments,
        )


class BiteOpt(Restarted):
    """Vaneev's BiteOpt, as fcmaes has it."""

    def run_once(self, objective: Objective, start: Floats, rng: np.random.Generator) -> None:
        from fcmaes import bitecpp
        from scipy.optimize import Bounds

        box = Bounds(objective.lower, objective.upper)
        bitecpp.minimize(objective, box, start, max_evaluations=objective.remaining, rg=rng)


class NgIohTuned(Restarted):
    """Nevergrad's wizard, which chooses its solvers by the dimension and the budget. It needs numpy 2.2."""

    def run_once(self, objective: Objective, start: Floats, rng: np.random.Generator) -> None:
        import nevergrad as ng

        # Some of its solvers draw from numpy's global generator.
        np.random.seed(rng.integers(2**31))  # noqa: NPY002
        variables = ng.p.Array(init=start, lower=objective.lower, upper=objective.upper)
        ng.optimizers.NgIohTuned(variables, budget=objective.remaining).minimize(objective)


class Cobyqa(Restarted):
    """scipy's COBYQA. It scales the box, so that its first radius suits any units."""

    def run_once(self, objective: Objective, start: Floats, rng: np.random.Generator) -> None:
        from scipy.optimize import minimize

        box, options = np.c_[objective.lower, objective.upper], {"scale": True, "maxfev": objective.remaining}
        minimize(objective, start, method="COBYQA", bounds=box, options=options)


class ScipyLocal(Restarted):
    """A method of `scipy.optimize.minimize`."""

    method: str

    def run_once(self, objective: Objective, start: Floats, rng: np.random.Generator) -> None:
        from scipy.optimize import minimize

        minimize(objective, start, method=self.method, bounds=np.c_[objective.lower, objective.upper])


class ScipyGlobal(Restarted):
    """`dual_annealing` or `differential_evolution` of `scipy.optimize`."""

    function: str

    def run_once(self, objective: Objective, start: Floats, rng: np.random.Generator) -> None:
        from scipy import optimize

        getattr(optimize, self.function)(
            objective, np.c_[objective.lower, objective.upper], x0=start, rng=rng
        )


class Direct(Optimizer):
    """scipy's DIRECT. It draws nothing, so a restart would repeat it: its tolerances are lifted instead."""

    def solve(self, objective: Objective, rng: np.random.Generator) -> None:
        from scipy.optimize import Bounds, direct

        box, budget = Bounds(objective.lower, objective.upper), objective.remaining
        direct(objective, box, maxfun=budget, maxiter=budget, vol_tol=0, len_tol=0)
