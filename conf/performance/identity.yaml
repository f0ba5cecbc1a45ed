# No solvers: the task is to name the problem.
_target_: optscape.performance.identity.Identity
