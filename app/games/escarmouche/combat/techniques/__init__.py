"""Chapter 1, "Techniques de combat particulières"."""
