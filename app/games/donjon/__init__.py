"""Donjon: a d20 to hit, d6 under a characteristic, and a card for everything."""

HOME_PAGE_RANK = 3
