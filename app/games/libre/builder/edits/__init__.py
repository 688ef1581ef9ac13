"""What the builder does to an action, one small edit at a time."""
