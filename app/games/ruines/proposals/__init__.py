"""What to suggest to a character, and with which options."""
