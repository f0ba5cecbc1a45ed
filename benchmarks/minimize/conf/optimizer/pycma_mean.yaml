# pycma, answering with the mean of its distribution.
_target_: surrogate_peers.NoisyPycma
