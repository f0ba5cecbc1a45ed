"""The page that describes one run of `minimize`, `pareto` or `Search`."""
