"""The solvers, one module each, and the budgeted objective through which they evaluate a problem."""
