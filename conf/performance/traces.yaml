# For study=benchmark: the traces of solvers' runs, live or from files.
_target_: optscape.performance.benchmark.settings.Traces
