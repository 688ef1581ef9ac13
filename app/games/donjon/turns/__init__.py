"""« Les déplacements »: a turn is a whole move, or an action and a square. And who plays when."""
