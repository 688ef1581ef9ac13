"""What the table waits for: an answer, or a roll that the GM has called."""
