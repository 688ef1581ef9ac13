"""The steps that every attack shares, from its command to its results."""
