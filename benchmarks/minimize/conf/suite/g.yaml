# pymoo's G problems, from the CEC 2006 competition.
_target_: constrained.GProblems
