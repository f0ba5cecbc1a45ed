"""Exploratory landscape analysis: 61 features in eight sets, one module per set."""
