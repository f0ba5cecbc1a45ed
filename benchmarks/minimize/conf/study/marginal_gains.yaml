# What the portfolio's solvers add: the whole, then the same without each in turn, and then its two main solvers alone.
common:
  - suite=[bbob,mabbob,cec2011,cec2017,cutest_boxes,development]
  - suite.bbob.dimensions=[5,10]
  - suite.bbob.instances=201
  - suite.mabbob.functions=1301-1320
  - suite.mabbob.dimensions=[5,10]
  - suite.mabbob.instances=1
  - suite.cec2011.functions=[1,2,3,5,6,7,8,10,13,14,15]
  - suite.cec2017.dimensions=10
  - suite.cec2017.instances=101
  - performance=traces
  - performance.solvers=[portfolio,variant]
  - performance.solvers.variant.solvers=[quadratic,brent_step,hopping,steady_state],[quadratic,surrogate_cmaes,hopping,steady_state],[quadratic,surrogate_cmaes,brent_step,steady_state],[quadratic,surrogate_cmaes,brent_step,hopping],[quadratic,surrogate_cmaes]
  - performance.runs=3
  - performance.most_evaluations=10000
  - performance.random_start=true
  - performance.relative_to=median
  - performance.stop_at_target=true
  - performance.functions_per_job=100
