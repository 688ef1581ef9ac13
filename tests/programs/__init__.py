"""The programs that some tests drive, and that no Python package brings."""
