# `minimize` on least-squares test problems, beside DFO-LS and scipy's least_squares.
# Functions 1 to 20 are the test problems. Instance 1 has the authors' start, and 2 and 3 badly scaled ones.
common:
  - suite=fits
  - suite.functions=1-20
  - suite.instances=[1,2,3]
  - performance=traces
  - performance.solvers=[portfolio,least_squares,dfols]
  - performance.budget_per_dimension=50
  - performance.checkpoints=[10]
  - performance.relative_to=start
  - performance.targets=[1e-3,1e-5,1e-7]
  - performance.stop_at_target=true
  - performance.functions_per_job=100
