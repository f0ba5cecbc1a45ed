# CMA-ES for integers, choices, constraints and noise.
_target_: optscape.optimizers.margin_cmaes.MarginCmaes
