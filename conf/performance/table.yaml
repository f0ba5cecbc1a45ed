# A table of results that is joined to your features by id. Set performance.path and performance.measure.
_target_: optscape.tables.results.TableResults
