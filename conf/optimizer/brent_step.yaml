# Brent-STEP line searches along the coordinates in turn, for separable functions.
_target_: optscape.optimizers.brent_step.BrentStep
