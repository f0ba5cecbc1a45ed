# The test of `minimize`: 92 problems of five suites that it was not tuned on, and six targets on each.
# All solvers get the same random start, since the middle of a made-up function's box is often a good point.
# The slow peers are pycma_lq, scipy_cobyqa and ngioh_tuned. CEC 2011's problem 20 repeats its 18.
common:
  - suite=[cec2011,cec2014,cec2022,classic,practical]
  - suite.cec2011.functions=[16,17,18,19,21,22]
  - suite.cec2014.dimensions=10
  - suite.cec2022.dimensions=[10,20]
  - suite.instances=1
  - performance=traces
  - performance.solvers=[portfolio,biteopt,pycma_bipop,scipy_dual_annealing,scipy_lbfgsb,scipy_slsqp]
  - performance.runs=3
  - performance.random_start=true
  - performance.most_evaluations=10000
  - performance.relative_to=median
  - performance.stop_at_target=true
  - performance.functions_per_job=6
