# The 12 functions of CEC 2022, compiled; instance 1 is the official one.
_target_: optscape.problems.cec.cec2022.Cec2022
