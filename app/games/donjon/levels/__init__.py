"""Five levels to a class, then another class."""
