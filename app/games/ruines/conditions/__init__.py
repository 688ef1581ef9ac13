"""Pages 32 and 37: wounds, and the conditions."""
