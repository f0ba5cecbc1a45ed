# CMA-ES with a surrogate, restarted with a growing population.
_target_: optscape.optimizers.surrogate_cmaes.SurrogateCmaes
