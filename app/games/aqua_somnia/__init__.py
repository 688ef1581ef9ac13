"""Aqua Somnia, by William Salvon: coloured dice, character tiles, and everything as a card."""

HOME_PAGE_RANK = 2
