"""Keeps campaigns, their journals, their credentials and their pictures in a database."""
