# The 62 plain boxes that played no part in the design of `minimize`.
_target_: held_out.HeldOut
