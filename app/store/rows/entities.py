"""A campaign's entities as rows, many to a statement.

SQLite's driver lets go of the interpreter at each row, and then waits to get it back. Row by row,
an import beside one busy thread would keep the writer for most of a minute.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, func, select

from app.store.rows.schema import COLLECTIONS
from app.world.caching.indexes import differing
from app.world.campaign import ENTITIES, Campaign
from app.world.entity import Entity

AT_ONCE = 500
MARKS = {"qmark": "?", "pyformat": "%s"}
"""What stands for a value, to the drivers of SQLite and of PostgreSQL."""
_SELECT = {
    name: select(func.aggregate_strings(table.c.body, "\n")).where(
        table.c.campaign == bindparam("campaign")
    )
    for name, table in COLLECTIONS.items()
}


@dataclass(frozen=True, slots=True)
class Edit:
    """For the driver itself: SQLAlchemy would take as long over the values as the database does."""

    statement: str
    values: tuple[str, ...]


def edits(before: Campaign, after: Campaign) -> list[Edit]:
    """It needs no connection, so the writer is kept only for `write`."""
    touched = (name for name in ENTITIES if before.collection(name) is not after.collection(name))
    return [edit for name in touched for edit in _edits(before, after, name)]


def write(connection: Connection, edits: Sequence[Edit]) -> None:
    mark = MARKS[connection.dialect.paramstyle]
    for edit in edits:
        connection.exec_driver_sql(edit.statement.replace("?", mark), edit.values)


def load(connection: Connection, campaign: str) -> dict[str, Any]:
    """Each collection, by its name."""
    return {name: _load(connection, campaign, name) for name in ENTITIES}


def _edits(before: Campaign, after: Campaign, name: str) -> Iterator[Edit]:
    now, table = after.collection(name), COLLECTIONS[name].name
    touched = differing(before.collection(name), now)
    for ids in _batches([id for id in touched if id not in now]):
        marks = ", ".join(["?"] * len(ids))
        yield Edit(f"DELETE FROM {table} WHERE campaign = ? AND id IN ({marks})", (after.id, *ids))
    for ids in _batches([id for id in touched if id in now]):
        rows = ", ".join(["(?, ?, ?)"] * len(ids))
        yield Edit(
            f"INSERT INTO {table} (campaign, id, body) VALUES {rows}"
            " ON CONFLICT (campaign, id) DO UPDATE SET body = excluded.body",
            tuple(value for id in ids for value in (after.id, id, now[id].to_text())),
        )


def _batches(items: list[str]) -> Iterator[list[str]]:
    return (items[start : start + AT_ONCE] for start in range(0, len(items), AT_ONCE))


def _load(connection: Connection, campaign: str, name: str) -> dict[str, Entity]:
    lines = connection.scalar(_SELECT[name], {"campaign": campaign})
    entities = map(ENTITIES[name].from_text, lines.split("\n") if lines else ())
    # Sorted here, because a database's collation need not be Python's.
    return {each.id: each for each in sorted(entities, key=lambda each: each.id)}
