"""Pages 32 and 33: fatigue, rest and medicine."""
