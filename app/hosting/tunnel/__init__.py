"""A public address for this machine, with no account."""
