"""The database, and what is particular to SQLite and to PostgreSQL."""
