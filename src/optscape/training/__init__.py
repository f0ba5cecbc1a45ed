"""The one torch training loop and its losses."""
