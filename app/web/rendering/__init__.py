"""From templates to HTML, with nothing of HTTP or of any one page."""
