"""Pages 7 and 8, "La réputation" and "Création de personnage"."""
