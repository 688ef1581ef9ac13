"""A seat's game night as one file to keep."""
