"""What every route shares: bodies, limits, sign-in, errors and sockets."""
