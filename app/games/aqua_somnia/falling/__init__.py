"""Falling, care and sanctuaries."""
