"""Writes docs/reference from the code and the English catalogues."""
