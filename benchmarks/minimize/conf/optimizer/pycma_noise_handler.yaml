# The same, with its handling of noise.
_target_: surrogate_peers.NoisyPycma
noise_handler: true
