"""Chapter 1, "Rounds"."""
