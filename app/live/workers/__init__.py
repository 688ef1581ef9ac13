"""The threads that keep the event loop free, and each table's share of them."""
