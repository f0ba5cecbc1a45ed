"""scipy's sequential least squares programming, restarted."""

from typing import Any

from optscape.optimizers.gradient import GradientOptimizer


class Slsqp(GradientOptimizer):
    """scipy's SLSQP on forward differences, with the settings of `GradientOptimizer`."""

    method = "SLSQP"

    def options(self, dimension: int) -> dict[str, Any]:
        return {"ftol": 1e-18, "maxiter": 100 + 20 * dimension}
