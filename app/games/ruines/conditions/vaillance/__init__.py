"""Losing vaillance, and having none left."""
