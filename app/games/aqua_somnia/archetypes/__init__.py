"""Archetypes, familiars and fetishes."""
