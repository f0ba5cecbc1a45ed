# Trains the policy that `minimize` ships with, and tests it on each suite when left out.
common:
  - suite=[bbob,mabbob,cec2011,cec2017,cutest_boxes,development]
  # COCO's instances 1 to 15 and CEC 2011's problems from 16 on are kept for tests.
  - suite.bbob.instances=101-200
  - suite.bbob.dimensions=[2,3,5,10,20,40]
  - suite.mabbob.functions=1001-1200
  - suite.mabbob.dimensions=[2,3,5,10,20,40]
  - suite.mabbob.instances=1
  - suite.cec2011.functions=[1,2,3,5,6,7,8,10,13,14,15]
  - suite.cec2017.instances=1-100
  - suite.cec2017.dimensions=[10,30]
  - selector.rounds=3
  - selector.draws=110
  - selector.draws_per_job=22
  - selector.budgets.most=10000
  - selector.test_problems=36
  - performance=traces
  - performance.budget_per_dimension=500
  - performance.runs=2
  - performance.most_evaluations=6000
  - performance.random_start=true
  - performance.relative_to=median
  - performance.stop_at_target=true
  - performance.functions_per_job=10000
