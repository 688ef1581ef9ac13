"""Page 24: where the fighters stand, and who has engaged whom."""
