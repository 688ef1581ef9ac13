"""What is worked out from a whole campaign, apart from its own methods."""
