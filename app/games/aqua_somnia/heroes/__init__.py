"""Making a hero, its reputation, and avatars."""
