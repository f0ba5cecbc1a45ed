# Baseline: `static_schedule` with a reserve for all solvers. It runs beside each method that has one.
_target_: optscape.models.baselines.FullSchedule
solvers: 3
parts: 10
per_dimension: true
