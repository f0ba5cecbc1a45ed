# Selection on an ASlib scenario, with its folds, time-outs and feature costs.
# Set suite.path to the scenario's folder.
common:
  - suite=aslib
  - probe=table
  - representation=aslib
  - performance=aslib
  - split=scenario

methods:
  rf: [model=rf]
  # A mean PAR10 is decided by the time-outs, which a logarithm would play down.
  joint_regression: [model=joint_regression, model.log_costs=false]
