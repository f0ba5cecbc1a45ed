# Baseline: the solver with the best mean.
_target_: optscape.models.baselines.FixedSchedule
