"""Around the play itself: the shared screen, "your turn", and the page to take home."""
