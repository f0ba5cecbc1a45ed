# Every point of a run's first iterations, in order and unscaled.
_target_: optscape.probes.history.RunHistory
optimizer: de
randomize: false  # a configuration drawn for each function would give the function away to a selector
