"""Fights, and the clock."""
