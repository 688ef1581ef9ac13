"""What to suggest to a character and to the GM, and with which options."""
