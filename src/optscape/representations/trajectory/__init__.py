"""Statistics of a run so far that do not depend on where the optimum is."""
