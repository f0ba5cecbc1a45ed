# The same 61 features from pflacco 1.2.2, run in its own environment.
_target_: optscape.representations.pflacco.Pflacco
