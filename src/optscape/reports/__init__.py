"""A study's report: its HTML page, figures, LaTeX tables and CSV files."""
