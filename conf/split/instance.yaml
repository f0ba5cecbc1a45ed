# Holds out instances: tests whether known functions are recognised.
_target_: optscape.evaluation.leave_out.ByInstance
