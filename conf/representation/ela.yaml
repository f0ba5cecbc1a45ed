# The 61 classical landscape features, from compiled kernels.
_target_: optscape.representations.ela.representation.Ela
