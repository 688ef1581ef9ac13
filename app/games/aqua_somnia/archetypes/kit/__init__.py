"""The archetypes that come from a kit. The others are in `character/archetypes/kit`."""
