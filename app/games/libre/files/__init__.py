"""Game files: reading one, putting a campaign under it, and writing one from a campaign."""
