"""Escarmouche: light rules, played on a free map measured in metres."""

HOME_PAGE_RANK = 4
