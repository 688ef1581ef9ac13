"""Ready-made cards, decks and characters, and the sample. All are of our own invention."""
