"""Tablée, a virtual tabletop that referees the game."""
