"""Who sits at the table, and whom they play."""
