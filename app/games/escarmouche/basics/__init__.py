"""What the book takes for granted: which die it uses, and how a character is made."""
