"""The sample: an ambush at a ford, one round in."""
