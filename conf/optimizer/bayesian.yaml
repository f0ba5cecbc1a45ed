# Expected improvement on a Gaussian process, for small budgets, mixed variables and noise.
_target_: optscape.optimizers.bayesian.Bayesian
