"""Chapter 5, "Équipements"."""
