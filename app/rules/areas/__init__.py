"""Commands that are aimed at a patch of ground, and strike whoever stands there."""
