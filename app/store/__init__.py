"""Keeps campaigns, their journals and their credentials in a database."""
