"""Pages 27 and 29: what a shot has that an assault has not."""
