"""Selectors and classifiers, one module each."""
