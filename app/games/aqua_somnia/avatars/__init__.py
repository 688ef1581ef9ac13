"""Page 10, "L'Avatar": one character across the campaigns of a server."""
