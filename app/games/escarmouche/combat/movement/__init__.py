"""Chapter 1, "Déplacement": the moves that end a round."""
