"""A campaign's journal as rows. It only grows: an undo marks the entries that it takes back."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Select, bindparam, select

from app.store.rows.keywords import NewKeywords
from app.store.rows.schema import ENTRIES
from app.world.journal.entry import Entry

UNDONE_AT_ONCE = 1000
"""A statement takes only so many parameters."""
_INSERT = ENTRIES.insert()
_REPLY = select(ENTRIES.c.seq).where(
    ENTRIES.c.campaign == bindparam("campaign"),
    ENTRIES.c.actor == bindparam("actor"),
    ENTRIES.c.idempotency_key == bindparam("key"),
)


class NewEntries:
    """Rows to insert. The idempotency key goes on the last, whose `seq` is the command's reply."""

    def __init__(self, campaign: str, entries: Sequence[Entry], key: str | None = None) -> None:
        self._campaign = campaign
        self._undone = [action for entry in entries for action in entry.undoes]
        self._rows = [
            {
                "campaign": campaign,
                "seq": entry.seq,
                "action": entry.action,
                "actor": entry.actor,
                "idempotency_key": key if entry is entries[-1] else None,
                "undone": False,
                "body": entry.to_text(),
            }
            for entry in entries
        ]
        self._keywords = NewKeywords(campaign, entries)
        self.size = sum(len(str(row["body"]).encode()) for row in self._rows)

    def write(self, connection: Connection) -> None:
        connection.execute(_INSERT, self._rows)
        self._keywords.write(connection)
        for start in range(0, len(self._undone), UNDONE_AT_ONCE):
            actions = self._undone[start : start + UNDONE_AT_ONCE]
            taken_back = ENTRIES.c.campaign == self._campaign, ENTRIES.c.action.in_(actions)
            connection.execute(ENTRIES.update().where(*taken_back).values(undone=True))


def append(connection: Connection, campaign: str, entries: Sequence[Entry]) -> int:
    """Returns their size."""
    (new := NewEntries(campaign, entries)).write(connection)
    return new.size


def reply_to(connection: Connection, campaign: str, seat: str, key: str) -> int | None:
    """The `seq` that this seat's command got, if it has used the key before."""
    seq: int | None = connection.scalar(_REPLY, {"campaign": campaign, "actor": seat, "key": key})
    return seq


def between(connection: Connection, campaign: str, first: int, last: int) -> list[Entry]:
    query = _select(campaign, "body").where(ENTRIES.c.seq.between(first, last))
    bodies = connection.scalars(query.order_by(ENTRIES.c.seq))
    return [Entry.from_stored(body) for body in bodies]


def maybe_private(connection: Connection, campaign: str, first: int, last: int) -> list[Entry]:
    """Those that are not undone and may have a line with an audience. Others are not parsed."""
    query = _select(campaign, "body").where(
        ENTRIES.c.seq.between(first, last),
        ENTRIES.c.body.contains('"audience":'),
        ~ENTRIES.c.undone,
    )
    return [Entry.from_stored(body) for body in connection.scalars(query.order_by(ENTRIES.c.seq))]


def of_actions(
    connection: Connection, campaign: str, actions: Collection[int]
) -> list[tuple[Entry, bool]]:
    """Oldest first, each with whether it has been undone."""
    query = _select(campaign, "body", "undone").where(ENTRIES.c.action.in_(actions))
    # Ordering by `seq` in SQL would have it walk the whole journal instead of the actions' index.
    found = [(Entry.from_stored(body), undone) for body, undone in connection.execute(query)]
    return sorted(found, key=lambda pair: pair[0].seq)


def actions_before(connection: Connection, campaign: str, action: int, count: int) -> list[int]:
    """Newest first."""
    query = _select(campaign, "action").where(ENTRIES.c.action < action).distinct()
    return list(connection.scalars(query.order_by(ENTRIES.c.action.desc()).limit(count)))


def _select(campaign: str, *columns: str) -> Select[*tuple[Any, ...]]:
    return select(*ENTRIES.c[columns]).where(ENTRIES.c.campaign == campaign)
