"""The campaigns in play: their commands in order, and who is watching."""
