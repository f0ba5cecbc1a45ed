# Trains on each of BBOB, CEC 2022 and MA-BBOB, and tests on the other two.
common:
  - suite=[bbob,cec2022,mabbob]
  # CEC 2022 is whole only in 10-D and 20-D. With one dimension for all, none can give a suite away.
  - suite.dimensions=${scaled:10,10,[10,20]}
  - suite.instances=${scaled:1-3,1-5,1-15}
  - suite.bbob.functions=${scaled:[1,8,15],1-24,1-24}
  - suite.cec2022.functions=${scaled:[1,6,9],1-12,1-12}
  - suite.mabbob.functions=${scaled:1-3,1-60,1-1000}
  # Targets relative to each problem's range rank the solvers where none comes close to the optimum.
  - performance=relative
  - performance.most=${scaled:100,3000,20000}
  - performance.budget_per_dimension=${scaled:300,300,1000}
  # `reserved` is the control: it trains on all three suites, and tests new instances of the same functions.
  - split=suite,reserved
  - split.train=bbob,cec2022,mabbob
  - split.instances=${scaled:1001,1001-1010,1001-1100}
  - probe.repetitions=${scaled:1,2,10}
  - train.instances=${scaled:5,100,300}

# Each has the settings that were tuned in its own study. All but `sequential` spend 50·D evaluations.
methods:
  ela_rf: [model=rf]
  ela_tuned:
    - representation.views=[linear,log,rank]
    - model=recogniser
  pct_tuned:
    - representation=cloud
    - representation.colours=[linear,log,linear_misfit,separable_misfit,quadratic_misfit]
    - representation.k=2
    - representation.tokens=${scaled:16,64,null}
    - representation.augment=true
    - representation.variables=${scaled:10,10,20}
    - model=transformer
    - model.layers=${scaled:1,2,4}
    - model.pooling=max_and_mean
    - model.max_gradient_norm=null
    - model.loss=recognition
    - model.lr=0.004
    - model.lr_schedule=one_cycle
    - model.batch_size=128
    - model.epochs=${scaled:1,12,100}
  trajectory:
    - probe=history
    - optimizer=cmaes
    - probe.iterations=50
    - representation=trajectory
    - model=run_recogniser
    - model.scaling=standard
  sequential:
    - probe=lines
    - probe.lines=${scaled:3,16,16}
    - representation=profiles
    - model=sequential
