"""The screen on which a GM designs the game, and the commands that only it needs."""
