# Tuning scikit-learn's models. Regret counts from the best value that any run found.
common:
  - suite=tuning
  - performance=traces
  - performance.verdict=regret
  - performance.targets=[10,1,0.1,0.01,0.001]
  - performance.functions_per_job=200
  - performance.solvers=[portfolio,optuna_gp,optuna_tpe,catcmawm]
  - performance.budget=60
  - performance.checkpoints=[30]
  - performance.runs=2
