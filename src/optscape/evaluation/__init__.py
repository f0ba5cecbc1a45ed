"""Splits, scores and statistics."""
