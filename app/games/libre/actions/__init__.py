"""The actions of the game: one interpreter plays their steps, and gives their odds."""
