"""The splits that plan folds, and the statistics that score and compare methods."""
