"""Pages 22 and 23: what a fighter does without a die."""
