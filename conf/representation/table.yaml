# Your own features, from one or more tables. Set representation.path.
_target_: optscape.tables.features.TableFeatures
