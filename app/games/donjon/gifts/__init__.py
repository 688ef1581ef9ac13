"""« Les dons »: one gift a level, five to a class."""
