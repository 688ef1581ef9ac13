"""« Pour créer sa feuille de personnage »."""
