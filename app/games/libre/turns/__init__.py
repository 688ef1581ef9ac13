"""A plain turn order: one fighter after another. Only actions wait for it."""
