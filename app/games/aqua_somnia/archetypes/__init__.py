"""Page 12. What each archetype can do. Its dice and PV are in `character/archetypes`."""
