# The 15 classic functions of boxes_test.
_target_: held_out.Classic
