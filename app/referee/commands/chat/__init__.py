"""What is said and rolled in the journal's column."""
