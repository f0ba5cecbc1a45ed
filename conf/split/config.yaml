# Tests on new runs whose solver configurations training never saw.
_target_: optscape.evaluation.runs.ByConfig
