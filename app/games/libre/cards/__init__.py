"""What a card keeps of the fields and the actions that the GM gives it."""
