# Holds out each of several suites, or with split.train tests on all but the suites named.
_target_: optscape.evaluation.transfer.BySuite
