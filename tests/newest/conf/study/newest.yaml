# A method for each library that a study relies on. It needs no outside data.
common:
  - suite.functions=[1,2,8,10,15,21]
  - suite.dimensions=2
  - suite.instances=1-3
  - performance.budget_per_dimension=200
  - split=instance
  - split.folds=3
  - probe.repetitions=1

methods:
  ela_rf: [model=rf, model.select=3, model.select_trees=1]
  ela_mlp: [model=mlp, model.epochs=2]
  map_cnn: [representation=map, representation.pixels=16, model=cnn, model.search=null, model.epochs=1]
