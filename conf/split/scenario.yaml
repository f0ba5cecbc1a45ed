# The folds of the suite's ASlib scenario.
_target_: optscape.tables.aslib.ScenarioFolds
path: ${oc.select:suite.path,null}
