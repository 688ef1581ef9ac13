"""The book contains no table, so these rows are our own. The GM can rewrite them."""
