# Holds out whole runs at random, 82:12:6, several times over.
_target_: optscape.evaluation.runs.ByRun
