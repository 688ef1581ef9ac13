"""Rolls outside a game's own rules: typed dice, called rolls, and the rows of a roll table."""
