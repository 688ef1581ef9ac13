"""The server's files on the host's machine."""
