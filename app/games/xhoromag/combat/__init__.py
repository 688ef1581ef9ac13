"""The headings "Combats", "Combats à Plusieurs" and "Blessures et Faiblesse Graves"."""
