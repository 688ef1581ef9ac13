"""Getting dice ready, throwing them, and throwing them again."""
