"""The journal column: what is said and rolled, and how it is searched."""
