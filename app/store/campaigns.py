"""A campaign's state as rows: read whole, written where it changed."""

import secrets
from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import Connection, Executable, Table, bindparam, select

from app.store import notices, policy
from app.store.rows import CAMPAIGNS, COLLECTIONS
from app.world import limits
from app.world.campaign import ENTITIES, Campaign
from app.world.entity import Entity


class _Statements:
    """Built once: building a statement costs more than running it."""

    def __init__(self, table: Table) -> None:
        in_campaign = table.c.campaign == bindparam("in_campaign")
        this_row = in_campaign & (table.c.id == bindparam("with_id"))
        self.select = select(table.c.id, table.c.body).where(in_campaign)
        self.insert = table.insert()
        self.update = table.update().where(this_row)
        self.delete = table.delete().where(this_row)


_STATEMENTS = {collection: _Statements(table) for collection, table in COLLECTIONS.items()}
_HEAD = select(CAMPAIGNS).where(CAMPAIGNS.c.id == bindparam("with_id"))
_UPDATE = CAMPAIGNS.update().where(CAMPAIGNS.c.id == bindparam("with_id"))
_ADVANCE = _UPDATE.where(CAMPAIGNS.c.seq == bindparam("was")).values(
    journal_bytes=CAMPAIGNS.c.journal_bytes + bindparam("written")
)


@dataclass(frozen=True, slots=True)
class Head:
    """A campaign's own row."""

    id: str
    seq: int
    invite: str
    guest: bool
    megabytes: int
    journal_bytes: int
    picture_bytes: int
    binned_at: int | None

    @property
    def bytes(self) -> int:
        return self.journal_bytes + self.picture_bytes

    @property
    def room_left(self) -> int:
        return self.megabytes * limits.MEGABYTE - self.bytes

    @property
    def is_open(self) -> bool:
        return self.seq > 0 and self.binned_at is None


class Outrun(Exception):
    """The stored campaign is no longer the one that a command was decided on."""


class Edits:
    """The rows that differ between two states of a campaign."""

    def __init__(self, before: Campaign, after: Campaign) -> None:
        self._id, self._was, self._seq = after.id, before.seq, after.seq
        self._work = [
            (statement, rows)
            for collection in _STATEMENTS
            for statement, rows in _edits(collection, before, after)
            if rows
        ]

    def write(self, connection: Connection, written: int) -> None:
        """`written` is what its journal has grown by, in bytes. Raises `Outrun`."""
        advance = {"with_id": self._id, "was": self._was, "seq": self._seq, "written": written}
        if not connection.execute(_ADVANCE, advance).rowcount:
            raise Outrun
        notices.announce(connection, self._id, self._seq)
        for statement, rows in self._work:
            connection.execute(statement, rows)


def new_id() -> str:
    return secrets.token_hex(6)


def create(connection: Connection, id: str, guest: bool = False) -> None:
    """Raises a `Refusal` if the host's policy has no room for a guest."""
    head = Head(id, 0, _new_invite(), guest, policy.allowance(connection, guest), 0, 0, None)
    connection.execute(CAMPAIGNS.insert(), asdict(head))


def head_of(connection: Connection, id: str) -> Head | None:
    row = connection.execute(_HEAD, {"with_id": id}).first()
    return Head(*row) if row else None


def edit(connection: Connection, id: str, **columns: int | str | None) -> None:
    connection.execute(_UPDATE, {"with_id": id, **columns})
    notices.announce(connection, id)


def load(connection: Connection, id: str) -> Campaign:
    seq = connection.execute(select(CAMPAIGNS.c.seq).where(CAMPAIGNS.c.id == id)).scalar_one()
    collections: dict[str, Any] = {name: _load(connection, id, name) for name in ENTITIES}
    return Campaign(id, seq, **collections)


def save(connection: Connection, before: Campaign, after: Campaign, written: int = 0) -> None:
    Edits(before, after).write(connection, written)


def renew_invite(connection: Connection, id: str) -> str:
    """Returns the new code."""
    edit(connection, id, invite=(invite := _new_invite()))
    return invite


def invited_to(connection: Connection, invite: str) -> str | None:
    """The id of the campaign that the code opens."""
    id: str | None = connection.scalar(select(CAMPAIGNS.c.id).where(CAMPAIGNS.c.invite == invite))
    return id


def _edits(
    collection: str, before: Campaign, after: Campaign
) -> tuple[tuple[Executable, list[dict[str, str]]], ...]:
    old, new = before.collection(collection), after.collection(collection)
    if old is new:
        return ()
    gone = [{"in_campaign": after.id, "with_id": id} for id in old.keys() - new.keys()]
    made, edited = [], []
    for id, entity in new.items():
        if id not in old:
            made.append({"campaign": after.id, "id": id, "body": entity.to_text()})
        elif entity is not old[id]:
            edited.append({"in_campaign": after.id, "with_id": id, "body": entity.to_text()})
    statements = _STATEMENTS[collection]
    return (statements.delete, gone), (statements.insert, made), (statements.update, edited)


def _load(connection: Connection, campaign: str, collection: str) -> dict[str, Entity]:
    rows = connection.execute(_STATEMENTS[collection].select, {"in_campaign": campaign})
    # Sorted here, because a database's collation need not be Python's.
    bodies = sorted(rows, key=lambda row: row.id)
    return {id: ENTITIES[collection].from_text(body) for id, body in bodies}


def _new_invite() -> str:
    return secrets.token_urlsafe(12)
