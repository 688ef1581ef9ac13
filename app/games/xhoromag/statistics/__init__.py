"""The heading "Statistiques"."""
