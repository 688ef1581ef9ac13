"""Cards: the fields that the GM gives them, and the actions that come from them."""
