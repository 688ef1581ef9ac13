"""Pages 23 and 24: moving, leaving a melee, and fleeing."""
