"""The buttons and chips that an archetype adds."""
