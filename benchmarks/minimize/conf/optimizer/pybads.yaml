# Bayesian adaptive direct search, told that there is noise.
_target_: surrogate_peers.Bads
