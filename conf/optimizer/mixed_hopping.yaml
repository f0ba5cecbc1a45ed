# Basin hopping over integers and choices, with a descent in the reals.
_target_: optscape.optimizers.mixed_hopping.MixedHopping
