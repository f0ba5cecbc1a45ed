# CatCMA with margin, from the package cmaes.
_target_: surrogate_peers.CatCmaWithMargin
