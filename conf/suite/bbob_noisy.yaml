# The 30 noisy BBOB functions, 101 to 130.
_target_: optscape.problems.bbob_noisy.BbobNoisy
