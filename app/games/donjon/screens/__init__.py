"""What the pages show of a character."""
