# L-BFGS-B on forward differences, restarted from random points.
_target_: optscape.optimizers.lbfgsb.Lbfgsb
