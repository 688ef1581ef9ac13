"""The GM designs the sheet, one field at a time."""
