"""The conditions that take something from a roll."""
