# Yuan et al.: selection among seven solvers of two objectives, from contour plots of small windows.
published: yuan_biobjective

common:
  - suite=biobjective
  - performance=hypervolume
  - performance.solvers.sms_emoa.offspring=${scaled:null,null,1}
  - probe=windows
  - probe.repetitions=${scaled:4,20,20}
  - representation=windows
  - model=resnet
  - split=repetition
  - split.folds=${scaled:2,4,null}

# These score the solvers at the paper's budget of 20,000 evaluations. The variants add smaller ones.
methods:
  contour_combined_64:
    - representation.pixels=64
  contour_combined_128:
    - representation.pixels=128
    - model.stride=${scaled:4,4,2}
  contour_combined_300:
    - representation.pixels=300
    - model.stride=${scaled:9,9,2}
    - model.epochs=${scaled:1,15,100}
  contour_separate_64:
    - representation.pixels=64
    - model.joining=separate
  contour_separate_128:
    - representation.pixels=128
    - model.joining=separate
    - model.stride=${scaled:4,4,2}
  contour_separate_300:
    - representation.pixels=300
    - model.joining=separate
    - model.stride=${scaled:9,9,2}
    - model.epochs=${scaled:1,15,100}
  # The control: what a network scores if it sees nothing.
  contour_blank:
    - representation.pixels=64
    - model.blind=true
  # The paper's network and rows, taught to name the function. It then chooses by expected regret.
  contour_combined_64_recognition:
    - representation.pixels=64
    - model.loss=recognition
  # Ours: coarse windows are cheap, so it trains on many more of them.
  contour_tuned:
    - probe.side=${scaled:8,24,24}
    - representation.pixels=${probe.side}
    - representation.levels=256
    - train.probe=windows
    - train.probe.side=${probe.side}
    - train.probe.repetitions=${scaled:5,300,1000}
    - model.joining=paired
    - model.blocks=[1,1]
    - model.width=${scaled:2,16,32}
    - model.loss=recognition
    - model.lr=0.01
    - model.batch_size=32
    - model.epochs=${scaled:1,8,30}
  deep_ela_knn:
    - probe=lhs
    - representation=deep_ela
    - representation.size=medium
    - representation.points_per_dimension=50
    - model=knn
    - split=repetition,function
  deep_ela_rf:
    - probe=lhs
    - representation=deep_ela
    - representation.size=medium
    - representation.points_per_dimension=50
    - model=rf
    - split=repetition,function
  ela_knn: [probe=lhs, representation=ela, model=knn, 'split=repetition,function']
  ela_rf: [probe=lhs, representation=ela, model=rf, 'split=repetition,function']

variants:
  at_500:
    methods: ${scaled:[contour_*_64,contour_blank,ela_knn],[*],[*]}
    overrides:
      - performance.budget=${scaled:150,500,500}
      - performance.runs=${scaled:2,160,160}
  at_2000:
    methods: ${scaled:[],[contour_*_64,contour_blank,contour_tuned,*ela_*],[*]}
    overrides: [performance.budget=2000, "performance.runs=${scaled:2,40,160}"]
  new_functions_at_500:
    methods: ${scaled:[],[],[contour_*_64,contour_tuned]}
    overrides: [split=function, performance.budget=500, performance.runs=160]
  recognition:
    methods: ${scaled:[],[],[contour_separate_64]}
    overrides: [model.loss=recognition]
  medium_25d:
    methods: ${scaled:[],[],[deep_ela_*]}
    overrides: [probe.points_per_dimension=25, representation.points_per_dimension=25]
  large_25d:
    methods: ${scaled:[],[],[deep_ela_*]}
    overrides: [probe.points_per_dimension=25, representation.points_per_dimension=25, representation.size=large]
  large_50d:
    methods: ${scaled:[],[],[deep_ela_*]}
    overrides: [representation.size=large]
