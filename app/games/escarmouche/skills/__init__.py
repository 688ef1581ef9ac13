"""Chapter 2, "Compétences"."""
