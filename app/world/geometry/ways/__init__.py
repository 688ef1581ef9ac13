"""Finding the shortest open way: round walls and tokens, and over ground that is known."""
