# SLSQP on forward differences, restarted from random points.
_target_: optscape.optimizers.slsqp.Slsqp
