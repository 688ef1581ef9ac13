"""The book's opening: the four classes, and the seven characteristics."""
