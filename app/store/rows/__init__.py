"""Reads and writes each kind of row, in a transaction that it is given."""
