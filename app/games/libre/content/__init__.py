"""The ready cards, and the sample."""
