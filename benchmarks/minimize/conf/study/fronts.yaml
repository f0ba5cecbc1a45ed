# `pareto` beside NSGA-II and SMS-EMOA, at 500 and 2,000 evaluations: the hypervolume that is missing.
common:
  - suite=fronts_test
  - performance=traces
  - performance.solvers=[portfolio,pymoo_nsga2,pymoo_nsga2_20,pymoo_sms_emoa,pymoo_sms_emoa_20]
  - performance.budget=2000
  - performance.checkpoints=[500]
  - performance.runs=3
  - performance.verdict=regret
  - performance.functions_per_job=100
