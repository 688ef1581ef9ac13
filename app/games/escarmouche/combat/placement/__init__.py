"""Chapter 1, "Placement": what the map tells the rules."""
