# The published 12-solver BBOB table of Kerschke and Trautmann (2019).
_target_: optscape.performance.kerschke2019.Kerschke2019
