"""What is done to campaigns as wholes, and to the server's data."""
