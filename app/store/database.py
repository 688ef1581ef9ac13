"""Connections and transactions, on SQLite or on PostgreSQL."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, ExceptionContext, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DataError, OperationalError

from app.settings import CannotStart, Settings, Synchronous
from app.world.refusal import DiskFull, Missing, Unavailable

BUSY_SECONDS = 5
POSTGRES = "postgresql+psycopg"
POSTGRES_OPTIONS: dict[str, Any] = {
    "autocommit": True,
    "connect_timeout": BUSY_SECONDS,
    # A machine that vanishes closes nothing, and would be waited on for hours.
    "keepalives_idle": BUSY_SECONDS,
    "keepalives_interval": BUSY_SECONDS,
    "tcp_user_timeout": 3000 * BUSY_SECONDS,
}
_POSTGRES_DISK_FULL = "53100"


class Database:
    """What it cannot do for now, it refuses with `Unavailable`, and nothing has changed."""

    def __init__(
        self, url: URL, synchronous: Synchronous = Synchronous.NORMAL, foreign_keys: bool = True
    ) -> None:
        self.url = url
        self.is_shared = url.drivername == POSTGRES
        """Other servers may be writing to it."""
        self._engine = _postgres(url) if self.is_shared else _sqlite(url, synchronous, foreign_keys)
        event.listen(self._engine, "handle_error", _refuse)

    def reading(self) -> AbstractContextManager[Connection]:
        """For one statement. Several that must agree with each other need a `snapshot`."""
        return self._engine.connect()

    def snapshot(self) -> AbstractContextManager[Connection]:
        return self._transaction(
            "BEGIN ISOLATION LEVEL REPEATABLE READ" if self.is_shared else "BEGIN"
        )

    def writing(self) -> AbstractContextManager[Connection]:
        """Commits at the end of the block, or if it raises, changes nothing."""
        return self._transaction("BEGIN" if self.is_shared else "BEGIN IMMEDIATE")

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with self._engine.begin() as connection:
            connection.exec_driver_sql(begin)
            yield connection


def _sqlite(url: URL, synchronous: Synchronous, foreign_keys: bool) -> Engine:
    # The driver's own transactions begin too late, and lose concurrent updates.
    options = {"isolation_level": None, "timeout": BUSY_SECONDS}
    engine = create_engine(url, connect_args=options, hide_parameters=True, max_overflow=-1)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute(f"PRAGMA synchronous = {synchronous}")
        connection.execute(f"PRAGMA foreign_keys = {int(foreign_keys)}")
        connection.execute(f"PRAGMA journal_size_limit = {2**24}")

    return engine


def _postgres(url: URL) -> Engine:
    return create_engine(url, connect_args=POSTGRES_OPTIONS, hide_parameters=True, max_overflow=-1)


def _refuse(context: ExceptionContext) -> None:
    error = context.original_exception
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    # Past a quota, SQLite only knows that a write failed.
    is_full = code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
    if is_full or getattr(error, "sqlstate", "") == _POSTGRES_DISK_FULL:
        raise DiskFull("disk-full")
    is_away = isinstance(context.sqlalchemy_exception, OperationalError) and not code
    if is_away or context.is_disconnect or code == sqlite3.SQLITE_BUSY:
        raise Unavailable("database-away")
    # Asked for an id with a NUL in it, or a huge number, SQLite finds nothing. PostgreSQL objects.
    if isinstance(context.sqlalchemy_exception, DataError):
        raise Missing("not-found")


def sqlite_url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def database_url(settings: Settings) -> URL:
    """Raises `CannotStart`, without repeating an address that may hold a password."""
    if not settings.database:
        return sqlite_url(settings.data / "tablee.sqlite")
    try:
        url = make_url(settings.database)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.drivername in ("postgres", "postgresql", POSTGRES):
        if not find_spec("psycopg"):
            raise CannotStart("--database: PostgreSQL needs Tablée's `postgres` extra.")
        return url.set(drivername=POSTGRES)
    if (
        url.drivername != "sqlite"
        or url.database in (None, "", ":memory:")
        or url.host
        or url.query
    ):
        raise CannotStart(
            "--database: expected sqlite:///tablee.sqlite or postgresql://user@host/name"
        )
    return sqlite_url(Path(str(url.database)).absolute())
