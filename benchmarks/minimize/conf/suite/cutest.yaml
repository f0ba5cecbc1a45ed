# Small constrained CUTEst problems. They need `pip install optiprofiler`.
_target_: constrained.Cutest
