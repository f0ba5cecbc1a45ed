# 39 CUTEst problems in 2 to 40 variables, as plain boxes. They need `pip install optiprofiler`.
_target_: cutest_boxes.CutestBoxes
