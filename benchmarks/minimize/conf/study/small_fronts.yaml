# `pareto` beside Optuna, NSGA-II and SMS-EMOA, at 100 and 200 evaluations: the hypervolume that is missing.
common:
  - suite=fronts_test
  - performance=traces
  - performance.solvers=[portfolio,optuna_front,pymoo_nsga2_20,pymoo_sms_emoa_20]
  - performance.budget=200
  - performance.checkpoints=[100]
  - performance.runs=3
  - performance.verdict=regret
  - performance.functions_per_job=100
