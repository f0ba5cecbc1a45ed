# Quadratic regression of each output, for constraints and residuals under noise.
_target_: optscape.optimizers.constrained.surface.ResponseSurface
