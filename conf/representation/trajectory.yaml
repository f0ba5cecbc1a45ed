# Statistics of a run so far that survive moving the optimum.
_target_: optscape.representations.trajectory.representation.RunStatistics
