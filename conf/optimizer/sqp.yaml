# A trust-region SQP and Gauss-Newton method without derivatives, for constraints and residuals.
_target_: optscape.optimizers.constrained.sqp.Sqp
