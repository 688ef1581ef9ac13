"""The fight under way, and those that the GM has prepared."""
