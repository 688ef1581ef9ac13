"""Page 12. What each archetype is. What it can do is in the chapter `archetypes`."""
