# Baseline: each problem's best solver, looked up.
_target_: optscape.models.baselines.Oracle
