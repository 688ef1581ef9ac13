"""The campaign tables as grids."""
