"""Chapter 1, "Les règles de combat"."""
