"""What to suggest to a fighter, and with which options."""
