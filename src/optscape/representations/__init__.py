"""From what a probe saw to the arrays that a model reads."""
