# The features of the suite's ASlib scenario, with their costs.
_target_: optscape.tables.aslib.ScenarioFeatures
