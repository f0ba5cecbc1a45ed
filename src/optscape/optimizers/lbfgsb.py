"""scipy's limited-memory BFGS with bounds, restarted."""

from typing import Any

from optscape.optimizers.gradient import GradientOptimizer


class Lbfgsb(GradientOptimizer):
    """scipy's L-BFGS-B on forward differences, with the settings of `GradientOptimizer`."""

    method = "L-BFGS-B"

    def options(self, dimension: int) -> dict[str, Any]:
        # Without tolerances it runs until its line search fails.
        return {"ftol": 0, "gtol": 0, "maxcor": max(10, min(2 * dimension, 40)), "maxls": 10}
