"""The archetypes that come from a kit."""
