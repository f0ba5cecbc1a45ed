"""Statistics of a solver's run that do not depend on where the optimum is."""
