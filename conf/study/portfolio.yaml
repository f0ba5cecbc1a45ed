# Trains the portfolio's selector on the portfolio's own runs, and tests it on each suite when left out.
common:
  - suite=[bbob,cec2011,cec2017,mabbob]
  # COCO's instances 1 to 15 and CEC 2011's problems from 16 on are kept for tests.
  - suite.bbob.instances=101-200
  - suite.bbob.dimensions=${scaled:2,[2,3,5,10,20],[2,3,5,10,20,40]}
  - suite.cec2011.functions=${scaled:[1,3],[1,2,3,5,6,7,8,10,13,14,15],[1,2,3,5,6,7,8,10,13,14,15]}
  - suite.cec2017.instances=1-100
  - suite.cec2017.dimensions=${scaled:10,10,[10,30]}
  - suite.mabbob.functions=${scaled:1001-1002,1001-1200,1001-2000}
  - suite.mabbob.dimensions=${scaled:2,[2,3,5,10,20],[2,3,5,10,20,40]}
  - suite.mabbob.instances=1
  - selector.rounds=${scaled:2,2,3}
  - selector.draws=${scaled:2,100,1000}
  - selector.budgets.most=${scaled:200,5000,40000}
  - selector.learning.rows=${scaled:1000,300000,600000}
  - selector.test_problems=${scaled:1,24,200}
  - performance=traces
  - performance.budget_per_dimension=${scaled:20,300,1000}
  - performance.runs=${scaled:1,3,5}
  - performance.random_start=true
  - performance.relative_to=median
  - performance.stop_at_target=true
  - performance.functions_per_job=${scaled:10000,10000,10}
