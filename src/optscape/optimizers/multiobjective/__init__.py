"""The solver behind `pareto`, for two to four objectives."""
