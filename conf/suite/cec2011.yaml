# 21 practical problems of CEC 2011, in 1 to 240 dimensions. Use performance=relative.
_target_: optscape.problems.cec.cec2011.Cec2011
