"""The sample: an ambush at a ford, one round in, and the adventure that follows it."""
