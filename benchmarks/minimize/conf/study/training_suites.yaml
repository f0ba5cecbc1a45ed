# Compares solvers on the six suites that `minimize` may be tuned on, in up to 40 variables.
common:
  - suite=[bbob,mabbob,cec2011,cec2017,cutest_boxes,development]
  - suite.bbob.dimensions=[2,5,10,20]
  - suite.bbob.instances=101
  - suite.mabbob.functions=1001-1020
  - suite.mabbob.instances=1
  - suite.cec2011.functions=[1,2,3,5,6,7,8,10,13,14,15]
  - suite.cec2017.instances=1
  - performance=traces
  - performance.solvers=[portfolio,pycma_bipop,scipy_dual_annealing,scipy_slsqp]
  - performance.random_start=true
  - performance.relative_to=median
  - performance.stop_at_target=true
  - performance.functions_per_job=100
