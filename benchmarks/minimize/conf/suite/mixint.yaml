# The test half of bbob-mixint, in 5 and 10 dimensions.
_target_: mixint.Mixint
functions: [2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24]
instances: 1-3
