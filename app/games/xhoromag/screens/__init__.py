"""What the reader's screen and the adventure sheet draw, besides the buttons."""
