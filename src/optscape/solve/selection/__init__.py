"""Selection from the run itself: a learned model moves the budget between the solvers of a portfolio."""
