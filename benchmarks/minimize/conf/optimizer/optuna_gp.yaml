# Optuna's Gaussian process.
_target_: surrogate_peers.Optuna
sampler: gp
