"""The interfaces that components implement, and the data types and helpers that all packages share."""
