"""Reads the samples and runs that users recorded, and replays them in place of a function."""
