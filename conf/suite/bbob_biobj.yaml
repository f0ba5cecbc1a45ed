# COCO's 55 pairs of BBOB functions, for study=benchmark.
_target_: optscape.problems.bbob_biobj.BbobBiobj
