# Regression of a quadratic trend on a wide sample, and CMA-ES from its minimum.
_target_: optscape.optimizers.funnel.Funnel
