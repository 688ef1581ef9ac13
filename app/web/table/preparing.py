"""What the preparation screen lists."""
