"""Page 24, "Résolution des actions", and the dice of page 6."""
