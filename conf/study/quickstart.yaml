# Runs six solvers on BBOB, then learns to choose among them in three ways. Needs no outside data.
common:
  - suite.functions=${scaled:[1,2,8,10,15,21],1-24,1-24}
  - suite.dimensions=${scaled:[2,3],[2,3,5],[2,3,5]}
  - suite.instances=${scaled:1-3,1-5,1-5}
  - performance.budget_per_dimension=${scaled:200,1000,1000}
  - split=instance,function
  - split.folds=${scaled:3,6,null}
  - probe.repetitions=${scaled:1,4,4}

methods:
  ela_mlp:
    - model=mlp
    - model.epochs=${scaled:2,40,40}
  ela_recogniser:
    - model=recogniser
    - train.instances=${scaled:5,60,60}
    - model.epochs=${scaled:2,20,20}
  sequential:
    - probe=lines
    - probe.lines=${scaled:3,8,16}
    - representation=profiles
    - model=sequential
    - model.reserve=0.2
    - train.instances=${scaled:5,100,400}

# It needs run times, and problems that it can probe.
optional: [sequential]
