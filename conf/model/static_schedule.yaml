# Baseline: each dimension's best schedule of up to three solvers, with shares in tenths.
_target_: optscape.models.baselines.FixedSchedule
solvers: 3
parts: 10
per_dimension: true
