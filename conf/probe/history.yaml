# Every point of a run's first iterations, in order and unscaled.
_target_: optscape.probes.history.History
optimizer: de
