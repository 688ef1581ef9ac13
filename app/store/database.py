"""Connections and transactions."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial

from sqlalchemy import URL, Connection, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from app.settings import CannotStart, Settings, Synchronous

BUSY_SECONDS = 5


class Database:
    def __init__(
        self, url: URL, synchronous: Synchronous = Synchronous.NORMAL, foreign_keys: bool = True
    ) -> None:
        self._engine = create_engine(
            url,
            # The driver's own transactions begin too late, and lose concurrent updates.
            connect_args={"isolation_level": None, "timeout": BUSY_SECONDS},
            json_serializer=partial(json.dumps, ensure_ascii=False, separators=(",", ":")),
            hide_parameters=True,
        )

        @event.listens_for(self._engine, "connect")
        def configure(connection: sqlite3.Connection, _record: object) -> None:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute(f"PRAGMA synchronous = {synchronous}")
            connection.execute(f"PRAGMA foreign_keys = {int(foreign_keys)}")

    def reading(self) -> AbstractContextManager[Connection]:
        """For one statement. Several that must agree with each other need a `snapshot`."""
        return self._engine.connect()

    def snapshot(self) -> AbstractContextManager[Connection]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[Connection]:
        """Commits at the end of the block, or if it raises, changes nothing."""
        return self._transaction("BEGIN IMMEDIATE")

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with self._engine.begin() as connection:
            connection.exec_driver_sql(begin)
            yield connection


def database_url(settings: Settings) -> URL:
    """Raises `CannotStart`, without repeating an address that may hold a password."""
    if not settings.database:
        return URL.create("sqlite", database=str(settings.data / "tablee.sqlite"))
    try:
        url = make_url(settings.database)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    is_file = url.database not in (None, "", ":memory:") and not url.host and not url.query
    if url.drivername != "sqlite" or not is_file:
        raise CannotStart("--database: expected a SQLite file, such as sqlite:///tablee.sqlite")
    return url
