"""The report of `study=benchmark`, which compares solvers with no selector."""
