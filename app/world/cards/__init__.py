"""Cards and coins."""
