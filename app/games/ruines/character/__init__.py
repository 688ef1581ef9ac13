"""Pages 9 and 10: what a character has, besides the numbers of `sheet.py`."""
