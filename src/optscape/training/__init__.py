"""The training loop that all networks share, with its settings, layers and losses."""
