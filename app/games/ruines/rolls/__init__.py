"""Pages 11 to 15: the rolls, and what a hero can spend on them."""
