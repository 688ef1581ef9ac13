"""The archetypes that come from a passive. The others are in `character/archetypes/passive`."""
