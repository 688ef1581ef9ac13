"""Chapter 4, "La magie"."""
