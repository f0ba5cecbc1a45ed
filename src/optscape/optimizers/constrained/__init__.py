"""Solvers that read a function's constraints and residuals, and not its value alone."""
