"""Pages, the JSON API, sockets, sign-in and translation."""
