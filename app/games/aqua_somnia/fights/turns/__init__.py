"""Who plays when, and how far a fighter moves."""
