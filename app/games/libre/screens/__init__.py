"""What the pages show of a character, and of the sheet's design."""
