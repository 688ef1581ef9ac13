"""The pages before the table: home, the invite, and the links that sign a browser in."""
