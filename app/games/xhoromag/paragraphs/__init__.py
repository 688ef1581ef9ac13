"""Reading the adventure: what the reader would otherwise note in the margin."""
