"""The models, which choose a solver or name the problem, one module each."""
