"""The representations, which turn a probe's evaluations into a model's input."""
