# The 24 noiseless BBOB functions.
_target_: optscape.problems.bbob.Bbob
