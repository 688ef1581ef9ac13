"""Light and shade, as they are drawn."""
