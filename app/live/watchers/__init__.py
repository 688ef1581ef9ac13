"""Who has a table open, and what they show one another."""
