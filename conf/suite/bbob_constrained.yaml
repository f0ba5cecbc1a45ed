# COCO's 54 functions with inequality constraints.
_target_: optscape.problems.bbob_constrained.BbobConstrained
