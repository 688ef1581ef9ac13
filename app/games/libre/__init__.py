"""A game with no rules of its own: the GM designs its sheet and its dice."""

HOME_PAGE_RANK = 6
