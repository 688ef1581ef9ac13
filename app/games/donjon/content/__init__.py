"""Ready-made heroes, adversaries and cards, all of our own invention, and the two samples."""
