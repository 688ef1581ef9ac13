"""Page 31, "Mort et Résurrection"."""
