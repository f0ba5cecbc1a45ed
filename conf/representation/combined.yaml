# Some features of one or more representations, side by side.
_target_: optscape.representations.feature_sets.Combined
parts: [ela]
