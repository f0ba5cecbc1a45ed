# The offspring of a solver's run, scaled, and reduced by Frobenius norm.
_target_: optscape.probes.trajectory.Trajectory
optimizer: de
randomize: false  # a configuration drawn for each function would give the function away to a selector
