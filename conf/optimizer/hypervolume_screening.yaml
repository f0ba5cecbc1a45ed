# For two to four objectives: local Gaussian processes screen offspring by their hypervolume.
_target_: optscape.optimizers.multiobjective.screening.HypervolumeScreening
