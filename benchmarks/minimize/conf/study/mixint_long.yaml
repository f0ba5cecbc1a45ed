# Integers at large budgets.
common:
  - suite=mixint
  - performance=traces
  - performance.verdict=regret
  - performance.targets=[10,1,0.1,0.01,0.001]
  - performance.functions_per_job=200
  - performance.solvers=[portfolio,catcmawm]
  - performance.budget=3000
  - performance.checkpoints=[200,1000]
