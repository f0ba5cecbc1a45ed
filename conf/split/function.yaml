# Holds out a function in all dimensions: tests on landscapes never seen.
_target_: optscape.evaluation.leave_out.ByFunction
