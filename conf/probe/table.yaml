# No probe: the features come from a table.
_target_: optscape.tables.features.NoProbe
