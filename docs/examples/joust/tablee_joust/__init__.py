"""Joust, an example of a game. Tablée imports this file at start-up, so it imports nothing."""
