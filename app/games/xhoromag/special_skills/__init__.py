"""The heading "Compétences Spéciales"."""
