"""`study=benchmark`: the traces of solvers' runs, and the errors that they are scored by."""
