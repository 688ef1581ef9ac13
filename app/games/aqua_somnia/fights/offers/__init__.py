"""A fighter's buttons, and the chips of its status."""
