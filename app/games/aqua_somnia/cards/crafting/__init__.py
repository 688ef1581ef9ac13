"""Pages 33 and 35: making and inventing objects and spell cards."""
