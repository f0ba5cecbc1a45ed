# Two objectives: NSGA-II.
_target_: optscape.optimizers.biobjective.nsga2.Nsga2
