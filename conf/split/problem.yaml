# Holds out a function in one dimension.
_target_: optscape.evaluation.leave_out.ByProblem
