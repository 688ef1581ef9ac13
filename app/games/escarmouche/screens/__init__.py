"""What the pages show of a character: its sheet, its status and its buttons."""
