"""Performance tables, which say what each solver costs on each problem."""
