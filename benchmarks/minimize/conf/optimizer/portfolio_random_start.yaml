# `minimize` from a random point.
_target_: variants.RandomStart
