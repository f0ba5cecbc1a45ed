"""The interfaces that every study shares."""
