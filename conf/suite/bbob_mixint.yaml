# The 24 BBOB functions with four fifths of their variables integers.
_target_: optscape.problems.bbob_mixint.BbobMixint
