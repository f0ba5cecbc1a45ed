# Baseline: the best pair of solvers, with equal shares.
_target_: optscape.models.baselines.FixedSchedule
solvers: 2
parts: 2
or_fewer: false
