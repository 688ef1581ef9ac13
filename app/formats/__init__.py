"""Other programs' files: bytes in, values out."""
