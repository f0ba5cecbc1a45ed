# The test half of the tasks that tune scikit-learn's models.
_target_: tuning.Tuning
functions: 8-15
