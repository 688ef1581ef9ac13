"""Making characters, editing them, and what the GM does to them."""
