# The problems that your tables of results and features list. See study=tables.
_target_: optscape.tables.suite.TableSuite
results: ${oc.select:performance.path,null}
features: ${oc.select:representation.path,null}
