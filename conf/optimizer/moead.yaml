# Two objectives: MOEA/D, a subproblem per weight.
_target_: optscape.optimizers.biobjective.moead.Moead
