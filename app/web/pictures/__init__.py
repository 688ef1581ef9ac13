"""Pictures on their way in, and on their way out to the seats that may see them."""
