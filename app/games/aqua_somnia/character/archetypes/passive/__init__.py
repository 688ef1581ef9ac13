"""The archetypes that come from a passive."""
