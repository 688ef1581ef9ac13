"""The archetypes that come from a kit. The others of that kind only change dice."""
