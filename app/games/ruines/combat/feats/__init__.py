"""Pages 28 to 30: feats, and the ways to win one."""
