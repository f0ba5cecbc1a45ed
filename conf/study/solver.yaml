# Trains a selector that probes a function and chooses among the portfolio's solvers, for `selector=`.
common:
  - suite=wide
  - suite.functions=${scaled:[1,3,8,21,25,37,43,52],null,null}
  - suite.dimensions=${scaled:[1,2],[1,2,3,5,10,20,40],[1,2,3,5,10,20,40]}
  - suite.instances=${scaled:1,1,1-5}
  - performance=relative
  - performance.budget_per_dimension=${scaled:40,300,1000}
  - performance.most=${scaled:80,3000,40000}
  - split=function
  - split.folds=${scaled:3,4,null}
  - probe.repetitions=${scaled:2,10,10}

methods:
  sequential:
    - probe=lines
    - probe.lines=4
    - representation=profiles
    - model=sequential
    - model.geometric=true
    - train.instances=${scaled:2,10,50}
