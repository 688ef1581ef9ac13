"""The JSON API, for scripts and bots. It takes bearer tokens, and never a cookie."""
