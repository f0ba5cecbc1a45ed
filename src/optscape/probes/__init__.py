"""Ways to spend evaluations on a problem."""
