"""scipy's Nelder-Mead simplex, restarted."""

from typing import NoReturn

import numpy as np
from pydantic import Field

from optscape.optimizers.base import Optimizer
from optscape.optimizers.local_search import mirrored
from optscape.optimizers.objective import Objective


class NelderMead(Optimizer):
    """scipy's Nelder-Mead, reflected at the bounds, with adaptive coefficients above two dimensions.

    Parameters
    ----------
    size : float
        The edge of each initial simplex, as a fraction of the box's width.
    """

    size: float = Field(default=0.25, gt=0, le=0.5)

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        from scipy.optimize import minimize

        dimension = objective.dimension
        options = {"xatol": 1e-11, "fatol": np.inf, "maxfev": 200 * dimension**2, "adaptive": dimension > 2}
        while True:
            start = objective.start(rng.random(dimension))
            edges = np.diag(np.where(start < 0.5, self.size, -self.size))
            minimize(
                lambda unit: objective(objective.from_unit(mirrored(unit))),
                start,
                method="Nelder-Mead",
                options={**options, "initial_simplex": np.vstack([start, start + edges])},
            )
