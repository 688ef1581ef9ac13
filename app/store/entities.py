"""A campaign's entities as rows, many to a statement.

SQLite's driver lets go of the interpreter at each row, and then waits to get it back. Row by row,
an import beside one busy thread would keep the writer for most of a minute.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

from sqlalchemy import Connection, Executable, bindparam, func, select, text

from app.store.rows import COLLECTIONS
from app.world.campaign import ENTITIES, Campaign
from app.world.collections import differing
from app.world.entity import Entity

T = TypeVar("T")

AT_ONCE = 500


@dataclass(frozen=True, slots=True)
class Edit:
    statement: Executable
    values: dict[str, Any]


def edits(before: Campaign, after: Campaign) -> list[Edit]:
    """It needs no connection, so the writer is kept only for `write`."""
    return [edit for name in ENTITIES for edit in _edits(before, after, name)]


def write(connection: Connection, edits: Sequence[Edit]) -> None:
    for edit in edits:
        connection.execute(edit.statement, edit.values)


def load(connection: Connection, campaign: str) -> dict[str, Any]:
    """Each collection, by its name."""
    return {name: _load(connection, campaign, name) for name in ENTITIES}


def _edits(before: Campaign, after: Campaign, name: str) -> Iterator[Edit]:
    now = after.collection(name)
    touched = differing(before.collection(name), now)
    for ids in _batches([id for id in touched if id not in now]):
        yield Edit(_DELETE[name], {"campaign": after.id, "ids": ids})
    for ids in _batches([id for id in touched if id in now]):
        values = {"campaign": after.id}
        for place, id in enumerate(ids):
            values[f"id{place}"], values[f"body{place}"] = id, now[id].to_text()
        yield Edit(_put(name, len(ids)), values)


def _batches(items: list[T]) -> Iterator[list[T]]:
    return (items[start : start + AT_ONCE] for start in range(0, len(items), AT_ONCE))


def _load(connection: Connection, campaign: str, name: str) -> dict[str, Entity]:
    lines = connection.scalar(_SELECT[name], {"campaign": campaign})
    entities = map(ENTITIES[name].from_text, lines.split("\n") if lines else ())
    # Sorted here, because a database's collation need not be Python's.
    return {each.id: each for each in sorted(entities, key=lambda each: each.id)}


# Statements are built once: building one costs more than running it.


@lru_cache(maxsize=128)
def _put(name: str, count: int) -> Executable:
    """As text, since SQLAlchemy would compile an insert of several rows again each time."""
    rows = ", ".join(f"(:campaign, :id{place}, :body{place})" for place in range(count))
    return text(
        f"INSERT INTO {COLLECTIONS[name].name} (campaign, id, body) VALUES {rows}"
        " ON CONFLICT (campaign, id) DO UPDATE SET body = excluded.body"
    )


_DELETE = {
    name: table.delete().where(
        table.c.campaign == bindparam("campaign"), table.c.id.in_(bindparam("ids", expanding=True))
    )
    for name, table in COLLECTIONS.items()
}
_SELECT = {
    name: select(func.aggregate_strings(table.c.body, "\n")).where(
        table.c.campaign == bindparam("campaign")
    )
    for name, table in COLLECTIONS.items()
}
