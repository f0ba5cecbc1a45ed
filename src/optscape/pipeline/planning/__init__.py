"""Turns configuration into experiments, and experiments into jobs."""
