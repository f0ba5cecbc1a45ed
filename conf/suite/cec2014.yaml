# The 30 functions of CEC 2014, compiled; instance 1 is the official one.
_target_: optscape.problems.cec.cec2014.Cec2014
