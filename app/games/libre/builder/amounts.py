"""The `by` of a change, as people say it: take or give, and how much."""

from app.games.libre.builder.excerpts import Excerpt

ONE_TERM = r"-\s*([\w@.]*(?:\(_*\)[\w@.]*)*)"


def is_taken(by: str) -> bool:
    return bool(Excerpt.whole(by).match(ONE_TERM))


def amount_of(by: str) -> str:
    """`-(1d8 + @might)` gives `1d8 + @might`."""
    for term in Excerpt.whole(by).match(ONE_TERM):
        return next(iter(term.match(r"\((_*)\)")), term).text
    return by


def by_of(amount: str, taken: bool) -> str:
    return f"-({amount})" if taken and amount else amount
