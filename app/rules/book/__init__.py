"""A game is assembled from chapters, as its book is."""
