# The fits of `problem`, tested on instances 1001 to 1100 of the held-out problems.
_target_: optscape.evaluation.reserved.ProblemReserved
instances: ${scaled:1001-1005,1001-1100,1001-1100}
