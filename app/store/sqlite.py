"""Connections to a SQLite file."""

import sqlite3

from sqlalchemy import URL, Engine, create_engine, event

from app.settings import Synchronous

BUSY_SECONDS = 5


def engine_for(url: URL, synchronous: Synchronous, foreign_keys: bool) -> Engine:
    # The driver's own transactions begin too late, and lose concurrent updates.
    options = {"isolation_level": None, "timeout": BUSY_SECONDS}
    engine = create_engine(url, connect_args=options, hide_parameters=True, max_overflow=-1)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute(f"PRAGMA synchronous = {synchronous}")
        # On macOS, an ordinary sync stops at the drive's own cache.
        connection.execute("PRAGMA checkpoint_fullfsync = 1")
        connection.execute(f"PRAGMA fullfsync = {int(synchronous is Synchronous.FULL)}")
        connection.execute(f"PRAGMA foreign_keys = {int(foreign_keys)}")
        connection.execute(f"PRAGMA journal_size_limit = {2**24}")

    return engine
