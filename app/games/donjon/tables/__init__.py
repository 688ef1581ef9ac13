"""The tables that the book mentions and does not contain. Every default row is our own."""
