"""What the table page is served by, posts to, and listens on."""
