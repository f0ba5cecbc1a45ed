# The runs of the suite's ASlib scenario.
_target_: optscape.tables.aslib.ScenarioRuns
path: ${oc.select:suite.path,null}
