"""Escarmouche: light rules, played on a free map measured in metres."""
