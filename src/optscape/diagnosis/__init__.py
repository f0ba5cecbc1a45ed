"""What a run's evaluations say of its function, at the cost of no further one."""
