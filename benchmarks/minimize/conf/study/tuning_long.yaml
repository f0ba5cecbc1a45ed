# The same at 200 evaluations, without Optuna's Gaussian process, which takes half a minute a run.
common:
  - suite=tuning
  - performance=traces
  - performance.verdict=regret
  - performance.targets=[10,1,0.1,0.01,0.001]
  - performance.functions_per_job=200
  - performance.solvers=[portfolio,optuna_tpe,catcmawm]
  - performance.budget=200
  - performance.checkpoints=[100]
  - performance.runs=3
