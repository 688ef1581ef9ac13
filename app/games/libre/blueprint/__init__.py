"""What the GM designs in place of a book. It is data, which the other folders check and play."""
