"""Pages, the JSON API and sockets."""
