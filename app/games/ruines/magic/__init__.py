"""Pages 34 to 36: spells, composed from words."""
