"""The GM makes dice, by listing their faces."""
