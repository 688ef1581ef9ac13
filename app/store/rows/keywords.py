"""The journal's keywords as rows, in the order of their actions."""

from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, select

from app.store.rows.schema import KEYWORDS
from app.world.journal.entry import Entry
from app.world.journal.keywords import Keywords, keywords_of

_INSERT = KEYWORDS.insert()
_BETWEEN = select(*KEYWORDS.c[Keywords._fields]).where(
    KEYWORDS.c.campaign == bindparam("campaign"),
    KEYWORDS.c.action.between(bindparam("first"), bindparam("last")),
)


class NewKeywords:
    """A quiet entry, such as a token's step, has none."""

    def __init__(self, campaign: str, entries: Iterable[Entry]) -> None:
        self._rows = [
            {"campaign": campaign, "seq": entry.seq, "part": part, **keywords._asdict()}
            for entry in entries
            for part, keywords in enumerate(keywords_of(entry))
        ]

    def write(self, connection: Connection) -> None:
        if self._rows:
            connection.execute(_INSERT, self._rows)


def between(connection: Connection, campaign: str, first: int, last: int) -> list[Keywords]:
    """Of the actions that began from `first` to `last`."""
    rows = connection.execute(_BETWEEN, {"campaign": campaign, "first": first, "last": last})
    return list(map(Keywords._make, rows.all()))
