"""Reading what people type: numbers, and the words of a search."""
