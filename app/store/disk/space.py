"""Gives a SQLite file's unused space back to the disk, and keeps some aside for a full one."""

import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from threading import Lock
from typing import IO

from sqlalchemy import Connection

from app.store.connections.database import Database
from app.store.connections.sqlite import BUSY_SECONDS
from app.store.disk.files import file_of, put_in_place
from app.store.disk.scratch import scratch
from app.world.refusal import DiskFull

PAGES_AT_ONCE = 256
INCREMENTAL = 2
RESERVE_BYTES = 2**24
"""Enough to move a log of any usual length into the database."""
CHUNK_BYTES = 2**18


@contextmanager
def short_transaction(database: Database) -> Iterator[Connection]:
    """One step of a long job. It checkpoints the log, then leaves as much time to the tables."""
    began = time.monotonic()
    with database.writing() as writer:
        yield writer
    if not database.is_shared:
        with database.reading() as reader:
            reader.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").all()
        time.sleep(time.monotonic() - began)


def shrink(database: Database) -> None:
    """Returns all the unused space of the file and its log to the disk."""
    if _free_pages(database):
        release_free_pages(database, all_of_them=True)
        empty_log(database)


def release_free_pages(database: Database, all_of_them: bool = False) -> None:
    """Returns unused pages to the disk: only in whole steps, unless `all_of_them`."""
    while (pages := _free_pages(database)) >= (1 if all_of_them else PAGES_AT_ONCE):
        with short_transaction(database) as writer:
            for _ in range(min(pages, PAGES_AT_ONCE)):  # The driver stops it after one page.
                writer.exec_driver_sql("PRAGMA incremental_vacuum(1)").close()


def make_shrinkable(file: Path) -> None:
    """Rewrites a file that was made without the map of its pages. Nobody must be serving it.

    Without room for a copy, or while a backup reads it, that is left to a later start.
    """
    with suppress(sqlite3.Error, OSError), closing(sqlite3.connect(file, timeout=0)) as old:
        mode, size, pages, unused = (
            old.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("auto_vacuum", "page_size", "page_count", "freelist_count")
        )
        if mode == INCREMENTAL or (pages - unused) * size > shutil.disk_usage(file).free:
            return
        old.execute("PRAGMA journal_mode = DELETE")  # No log may outlive the file that it is for.
        old.execute("PRAGMA auto_vacuum = INCREMENTAL")
        with scratch(file.parent, like=file) as work:
            old.execute("VACUUM INTO ?", [str(work / file.name)])
            old.close()
            put_in_place(work / file.name, file)


class DiskReserve:
    """Disk space held in a temporary file, because even deleting rows needs room to write."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._file = file_of(database.url)
        self._held: IO[bytes] | None = None
        self._lock = Lock()

    def fill(self) -> None:
        """Never with more than a third of the room that there is."""
        with self._lock:
            self._grow(lambda room: min(RESERVE_BYTES, room // 3))

    def run_with_room(self, job: Callable[[], object]) -> None:
        """Does a job that makes room. If the disk is full, it is done again with the reserve."""
        with suppress(DiskFull):
            job()
            return
        with self._lock:
            lent = self._size()
            self.close()
            try:
                empty_log(self._database)
                job()
                empty_log(self._database)
            finally:
                self._grow(lambda room: min(lent, room - CHUNK_BYTES))

    def close(self) -> None:
        if self._held:
            self._held.close()
            self._held = None

    def _size(self) -> int:
        return self._held.tell() if self._held else 0

    def _grow(self, size_for: Callable[[int], int]) -> None:
        if not self._file:
            return
        with suppress(OSError):
            wanted = size_for(self._size() + shutil.disk_usage(self._file).free)
            self._held = self._held or TemporaryFile(buffering=0, dir=self._file.parent)  # noqa: SIM115
            noise = os.urandom(CHUNK_BYTES)  # Some disks store zeros in no space at all.
            for _ in range((wanted - self._size()) // CHUNK_BYTES):
                self._held.write(noise)


def _free_pages(database: Database) -> int:
    if database.is_shared:  # PostgreSQL has its own vacuum.
        return 0
    with database.reading() as reader:
        if reader.exec_driver_sql("PRAGMA auto_vacuum").scalar() != INCREMENTAL:
            return 0
        return int(reader.exec_driver_sql("PRAGMA freelist_count").scalar_one())


def merge_log(database: Database) -> None:
    """Moves the log into the file, to copy that alone. Closing does too, but hides errors."""
    with database.reading() as reader:
        reader.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()


def empty_log(database: Database) -> None:
    """It waits for no reader, since every table would wait with it."""
    if database.is_shared:
        return
    with suppress(DiskFull), database.reading() as reader:
        reader.exec_driver_sql("PRAGMA busy_timeout = 0").all()
        try:
            for mode in ("PASSIVE", "TRUNCATE"):
                reader.exec_driver_sql(f"PRAGMA wal_checkpoint({mode})").all()
        finally:
            reader.exec_driver_sql(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}").all()
