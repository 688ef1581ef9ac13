"""Connections and transactions, on SQLite or on PostgreSQL."""
