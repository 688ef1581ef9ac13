"""Pages 22 and 23: the manoeuvres but moving and predicting, and the use of an item."""
