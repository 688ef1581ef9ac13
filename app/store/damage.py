"""Finds out whether a SQLite database is still what was written. PostgreSQL looks after its own."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, Connection, LargeBinary, MetaData, Table, cast, func, or_, select

from app.formats.pictures.encoding import matches_digest
from app.store.connections.database import Database
from app.store.rows import pictures
from app.store.rows.schema import ENTRIES, KEYWORDS, UPLOADS
from app.world.refusal import Damaged

SMALLEST_PAGE = 512


def is_emptied(file: Path) -> bool:
    """To be asked before SQLite opens it: it would begin a new database, and drop the old log."""
    return not file.exists() or file.stat().st_size < SMALLEST_PAGE


def check(url: URL) -> None:
    """Reads all of it, and raises `Damaged`. Play goes on meanwhile."""
    with closing(Database(url)) as database, database.snapshot() as reader:
        check_snapshot(reader)


def check_snapshot(reader: Connection) -> None:
    if reader.dialect.name == "sqlite":
        check_pages(reader)
        (schema := MetaData()).reflect(reader)  # It may be in an earlier format.
        for table in schema.tables.values():
            if "body" in table.c:
                _check_bodies(reader, table)
        if KEYWORDS.name in schema.tables:
            _check_keywords(reader)
        _check_pictures(reader, reader.scalars(select(UPLOADS.c.picture).distinct()).all())


def check_campaign(reader: Connection, id: str) -> None:
    """Its journal and its pictures, before a download: one that has begun cannot be refused."""
    if reader.dialect.name == "sqlite":
        _check_bodies(reader, ENTRIES, campaign=id)
        _check_pictures(reader, pictures.sizes(reader, id))


def check_pages(reader: Connection) -> None:
    """How they are linked, but not what a long value holds: its last page has no link to break."""
    if reader.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
        raise Damaged


def _check_bodies(reader: Connection, table: Table, **having: str) -> None:
    damaged = select(1).select_from(table).where(func.json_valid(table.c.body) == 0)
    if reader.scalar(damaged.filter_by(**having).limit(1)):
        raise Damaged


def _check_keywords(reader: Connection) -> None:
    """None is stored with a NUL."""
    texts = KEYWORDS.c["readers", "marks", "words"]
    damaged = or_(*(func.instr(cast(text, LargeBinary), b"\0") > 0 for text in texts))
    if reader.scalar(select(1).where(damaged).limit(1)):
        raise Damaged


def _check_pictures(reader: Connection, wanted: Iterable[str]) -> None:
    if not all(matches_digest(picture, pictures.parts_of(reader, picture)) for picture in wanted):
        raise Damaged
