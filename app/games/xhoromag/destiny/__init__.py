"""The headings "La Carte du Destin" and "Privilèges Zéro"."""
