"""Runs jobs: under Snakemake, on devices, and through failures."""
