# Tests on new runs with new shifts, rotations and configurations.
_target_: optscape.evaluation.runs.Transformed
