"""Who faces whom."""
