"""Pages 22 to 31: turns, zones and combat."""
