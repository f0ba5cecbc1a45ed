# The share of COCO's 51 targets that is reached within 10, 100 and 1,000·D evaluations. shares.py prints them.
common:
  - suite.dimensions=[2,5,10,20]
  - suite.instances=1-5
  - performance=traces
  - performance.solvers=[portfolio]
  - performance.checkpoints=[10,100]
  - performance.functions_per_job=24
