"""Whether a blueprint can be played, and if not, where it is wrong and why."""
