# The 56 plain boxes that `minimize` was designed on.
_target_: development.Development
