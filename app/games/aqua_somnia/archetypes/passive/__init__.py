"""The archetypes that come from a passive. The others of that kind only change dice."""
