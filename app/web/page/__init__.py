"""What every template of a table is given, and the forms and buttons that they all draw."""
