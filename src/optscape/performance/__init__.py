"""Cost tables: what each choice costs on each problem."""
