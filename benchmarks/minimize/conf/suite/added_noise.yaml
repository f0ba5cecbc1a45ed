# The test half of the problems with added noise. Instance 2 has ten times the noise of instance 1.
_target_: noisy.AddedNoise
functions: 11-20
instances: 1-2
