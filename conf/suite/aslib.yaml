# The instances of an ASlib scenario. Set suite.path.
_target_: optscape.tables.aslib.ScenarioSuite
