# Active CMA-ES, restarted with a doubled population (IPOP).
_target_: optscape.optimizers.cmaes.Cmaes
