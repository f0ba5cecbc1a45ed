# `minimize` beside seven peers on plain boxes: the evaluations to six targets.
common:
  - suite=boxes_test
  - performance=traces
  - performance.solvers=[portfolio,portfolio_random_start,pycma_bipop,scipy_de,scipy_direct,scipy_dual_annealing,scipy_lbfgsb,scipy_nelder_mead,scipy_slsqp]
  - performance.ours=[portfolio,portfolio_random_start]
  - performance.runs=3
  - performance.relative_to=median
  - performance.stop_at_target=true
  - performance.functions_per_job=100
