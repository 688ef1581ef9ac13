"""Page 25, "Actions possible en combats": what a fighter can do besides attack."""
