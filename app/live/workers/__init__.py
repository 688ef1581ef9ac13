"""Keeps the event loop free."""
