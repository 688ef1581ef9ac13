"""What every game does in the same way, asking the game for its own part."""
