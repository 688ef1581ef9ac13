"""Ways to avoid working anything out twice about a state that never changes."""
