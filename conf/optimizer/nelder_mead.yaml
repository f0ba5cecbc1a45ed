# The Nelder-Mead simplex, restarted from random points.
_target_: optscape.optimizers.nelder_mead.NelderMead
