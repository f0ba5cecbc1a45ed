# Two objectives: Omni-Optimizer.
_target_: optscape.optimizers.biobjective.omni.Omni
