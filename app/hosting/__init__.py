"""How a server is reached and run: its ports, its addresses and its tunnel."""
