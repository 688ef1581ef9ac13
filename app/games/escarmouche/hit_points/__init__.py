"""Chapter 3, "Points de vie"."""
