# Baseline: the solver with the best mean in each dimension.
_target_: optscape.models.baselines.FixedSchedule
per_dimension: true
