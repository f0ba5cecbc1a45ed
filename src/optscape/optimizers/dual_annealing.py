"""scipy's generalised simulated annealing, with its L-BFGS-B searches."""

from typing import NoReturn

import numpy as np

from optscape.optimizers.base import Optimizer
from optscape.optimizers.objective import Objective

# Replaces infinite values, since scipy gives up if all its starting points have them.
_FAILURE_VALUE = 1e150


class DualAnnealing(Optimizer):
    """`scipy.optimize.dual_annealing`, restarted whenever it ends."""

    def solve(self, objective: Objective, rng: np.random.Generator) -> NoReturn:
        from scipy.optimize import dual_annealing

        # Its jumps have a fixed scale, which suits a box of about this width.
        width = 10
        while True:
            dual_annealing(
                lambda x: min(objective(objective.from_unit(x / width)), _FAILURE_VALUE),
                [(0, width)] * objective.dimension,
                x0=width * objective.start(rng.random(objective.dimension)),
                rng=rng,
            )
