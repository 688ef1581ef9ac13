"""The people at a table, and what each keeps."""
