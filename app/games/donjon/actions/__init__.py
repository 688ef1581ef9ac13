"""« Règle par rapport aux actions envisagées »: checks, and the spells that one resists."""
