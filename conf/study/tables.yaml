# Selection from your tables of features and of results, joined by id.
# Set representation.path, performance.path and performance.measure.
common:
  - suite=tables
  - probe=table
  - representation=table
  - performance=table
  - split=function
  - split.folds=${scaled:3,10,10}

methods:
  rf: [model=rf]
  joint_regression: [model=joint_regression]
