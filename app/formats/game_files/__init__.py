"""Game files as TOML. What their keys mean is the business of the game that takes them."""
