"""Studies that start from tables of features and results, or from an ASlib scenario."""
