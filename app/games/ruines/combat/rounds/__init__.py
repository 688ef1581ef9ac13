"""Who plays when, and what ends by itself."""
