"""The conditions that the GM designs, beside those that every campaign has."""
