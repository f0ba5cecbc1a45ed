"""The solvers for two objectives, one module each, and the parts that they share."""
