# The 29 functions of CEC 2017, compiled; instance 1 is the official one.
_target_: optscape.problems.cec.cec2017.Cec2017
