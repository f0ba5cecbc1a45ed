# The 17 practical problems of boxes_test.
_target_: held_out.Practical
