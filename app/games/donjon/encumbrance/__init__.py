"""« Règle d'encombrement »: every object, spell and ability is a card, up to a limit."""
