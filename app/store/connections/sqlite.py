"""Connections to a SQLite file."""

import shutil
import sqlite3
from contextlib import suppress

from sqlalchemy import URL, Engine, create_engine, event

from app.settings import Synchronous
from app.world.refusal import Unavailable

BUSY_SECONDS = 5
LOG_BYTES = 2**22
"""About what the log grows to, before SQLite moves it into the database."""


def engine_for(url: URL, synchronous: Synchronous, foreign_keys: bool) -> Engine:
    # The driver's own transactions begin too late, and lose concurrent updates.
    options = {"isolation_level": None, "timeout": BUSY_SECONDS}
    engine = create_engine(url, connect_args=options, hide_parameters=True, max_overflow=-1)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        if not connection.execute("PRAGMA page_count").fetchone()[0]:
            connection.execute("PRAGMA auto_vacuum = INCREMENTAL")  # Only before the first page.
        connection.execute("PRAGMA journal_mode = WAL")
        # Some builds blank each page that is freed, so erasing would need as much room as it gives.
        connection.execute("PRAGMA secure_delete = FAST")
        connection.execute(f"PRAGMA synchronous = {synchronous}")
        # On macOS, an ordinary sync stops at the drive's own cache.
        connection.execute("PRAGMA checkpoint_fullfsync = 1")
        connection.execute(f"PRAGMA fullfsync = {int(synchronous is Synchronous.FULL)}")
        connection.execute(f"PRAGMA foreign_keys = {int(foreign_keys)}")
        connection.execute(f"PRAGMA journal_size_limit = {2**24}")

    return engine


def keep_log_short(engine: Engine) -> None:
    """After a commit. On a disk that is nearly full, the log would take what room is left."""
    with suppress(OSError, Unavailable):
        if shutil.disk_usage(str(engine.url.database)).free < 2 * LOG_BYTES:
            with engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").all()
