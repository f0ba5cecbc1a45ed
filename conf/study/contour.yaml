# Yuan et al.: selection among 12 published solvers on BBOB, from contour plots.
published: yuan
metric: relert_uncharged  # as in the paper, which does not charge its 450,000 evaluations

common:
  - performance=kerschke2019
  - suite.dimensions=${scaled:[2,3],[2,3,5,10],[2,3,5,10]}
  - probe=grid
  - representation=contour
  - model=cnn
  - split=problem
  - split.folds=${scaled:2,96,null}
  - split.validate_every=96  # one row, so that a network trains on nearly all, as in the paper

methods:
  contour_combined[pixels=64]:
    - representation.pixels=64
    - seed=0,1,2
  contour_combined[pixels=128]:
    - representation.pixels=128
    - split.folds=${scaled:2,24,null}
  contour_combined[pixels=300]:
    - representation.pixels=300
    - split.folds=${scaled:2,24,null}
  contour_separate[pixels=64]:
    - representation.pixels=64
    - model.joining=separate
  contour_separate[pixels=128]:
    - representation.pixels=128
    - model.joining=separate
    - split.folds=${scaled:2,24,null}
  # Controls: the same network fed blank images, stopped early, regressing log costs too, and trained for longer.
  contour_combined_blank: [representation.pixels=64, model.blind=true]
  contour_combined_shorter: [representation.pixels=64, "model.epochs=${scaled:1,40,40}"]
  contour_combined_log: [representation.pixels=64, "model.epochs=${scaled:1,40,40}", model.loss=log_regression]
  contour_combined_longer:
    - representation.pixels=64
    - model.epochs=${scaled:2,160,160}
    - split.folds=${scaled:2,24,null}
  contour_tuned:
    - probe.side=${scaled:16,32,128}
    - representation.pixels=${probe.side}
    - representation.view=log
    - representation.levels=256
    - representation.augment=true
    - model=cnn_recogniser
    - model.joining=averaged
    - model.batch_size=64
    - model.keep=last
    - model.epochs=${scaled:1,4,50}
    - train.instances=${scaled:25,250,500}
    - split=problem,problem_reserved,function
  deep_ela_knn:
    [probe=lhs, probe.points_per_dimension=25, representation=deep_ela, model=knn, "split.folds=${scaled:2,24,null}"]
  deep_ela_rf:
    [probe=lhs, probe.points_per_dimension=25, representation=deep_ela, model=rf, "split.folds=${scaled:2,24,null}"]

variants:
  # The control: the same network, fed blank images.
  blank:
    methods: [contour_tuned]
    overrides: [model.blind=true, train.instances=25, split=problem]
