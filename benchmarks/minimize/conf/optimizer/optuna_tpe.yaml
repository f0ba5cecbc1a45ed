# Optuna's tree-structured Parzen estimator.
_target_: surrogate_peers.Optuna
sampler: tpe
