# A check beyond the budgets of training: 10,000·D evaluations of eight multimodal BBOB functions in 10-D.
common:
  - suite.functions=[3,15,16,18,20,22,23,24]
  - suite.dimensions=10
  - suite.instances=1
  - performance=traces
  - performance.solvers=[portfolio,biteopt,pycma_bipop,scipy_dual_annealing]
  - performance.budget_per_dimension=10000
  - performance.random_start=true
  - performance.relative_to=median
  - performance.stop_at_target=true
  - performance.functions_per_job=24
