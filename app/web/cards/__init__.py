"""What the table shows of cards and money."""
