# A check beyond the dimensions of training: ten BBOB functions in 100-D, two from each group.
common:
  - suite.functions=[2,3,6,8,10,12,15,17,20,21]
  - suite.dimensions=100
  - suite.instances=1
  - performance=traces
  - performance.solvers=[portfolio,biteopt,pycma_bipop,scipy_dual_annealing,scipy_lbfgsb]
  - performance.budget_per_dimension=200
  - performance.random_start=true
  - performance.relative_to=median
  - performance.stop_at_target=true
  - performance.functions_per_job=24
