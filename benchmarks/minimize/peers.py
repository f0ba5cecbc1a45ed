"""The peers on plain boxes, with their libraries' defaults."""

import warnings
from abc import abstractmethod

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
                self.run_once(objective, objective.random_points(1, rng)[0] if start is None else start, rng)
                if objective.nfev == before:
                    raise RuntimeError(f"{type(self).__name__} returned without evaluating a point")
                start = None


class Bipop(Restarted):
    """pycma's BIPOP-CMA-ES, on the unit cube."""

    def run_once(self, objective: Objective, start: Floats, rng: np.random.Generator) -> None:
        import cma

        starts = [objective.to_unit(start)]
        cma.fmin2(
            lambda unit: objective(objective.from_unit(unit)),
            lambda: starts.pop() if starts else rng.uniform(0.1, 0.9, objective.dimension),
            0.2,
            {"bounds": [0, 1], "verbose": -9, "seed": int(rng.integers(1, 2**31))},
            restarts=9,
            bipop=True,
        )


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
