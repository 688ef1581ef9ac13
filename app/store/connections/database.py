"""Connections and transactions, on SQLite or on PostgreSQL."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

from sqlalchemy import URL, Connection, ExceptionContext, event, make_url
from sqlalchemy.exc import ArgumentError, DataError, OperationalError

from app.settings import CannotStart, Settings, Synchronous
from app.store.connections import sqlite
from app.store.connections.group_commit import GroupCommit
from app.world.entity import NotJson
from app.world.refusal import Damaged, DiskFull, Missing, Unavailable

T = TypeVar("T")
Block = AbstractContextManager[Connection]

POSTGRES = "postgresql+psycopg"
THREADS = 10
"""For `read`, and as many for `write` on PostgreSQL, which groups its commits itself."""
_POSTGRES_DISK_FULL = "53100"


class Database:
    """What it cannot do for now, it refuses with `Unavailable`.

    The event loop awaits `read` and `write`. The blocks are for other threads.
    """

    def __init__(
        self,
        url: URL,
        synchronous: Synchronous = Synchronous.FULL,
        *,
        foreign_keys: bool = True,
        time_limits: bool = True,
        serving: bool = False,
    ) -> None:
        """While it is `serving`, no restore can run, and the event loop may not wait for it."""
        self.url, self._is_serving = url, serving
        self.is_shared = url.drivername == POSTGRES
        """Other servers may be writing to it."""
        self.outages = 0
        """How many times it has been found away."""
        self.is_damaged = False
        """As far as is known."""
        self._is_closed = False
        if self.is_shared:
            from app.store.connections import postgres

            self._engine = postgres.engine_for(url, synchronous, time_limits, serving)
        else:
            self._engine = sqlite.engine_for(url, synchronous, foreign_keys)
        event.listen(self._engine, "handle_error", self._raise_as_refusal)
        self._readers = ThreadPoolExecutor(THREADS, "reader")
        self._writers = ThreadPoolExecutor(THREADS, "writer")
        self._group = GroupCommit(self.writing)

    async def read(self, query: Callable[[Connection], T]) -> T:
        return await self._in_thread(self._readers, self.reading, query)

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Returns once it is committed. It may be run twice, so it must only write."""
        if self.is_shared:
            return await self._in_thread(self._writers, self.writing, work)
        return await asyncio.wrap_future(self._group.submit(work))

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """For one statement. Several that must agree with each other need a `snapshot`."""
        if self._is_serving:
            _check_off_the_loop()
        try:
            with self._engine.connect() as connection:
                yield connection
        except (Damaged, NotJson) as error:
            self.is_damaged = True
            raise Damaged from error
        finally:
            if self._is_closed:  # Closing spares a connection that is in use, and so its locks.
                self._engine.pool.dispose()

    def snapshot(self) -> Block:
        return self._transaction(
            "BEGIN ISOLATION LEVEL REPEATABLE READ" if self.is_shared else "BEGIN"
        )

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Commits at the end of the block, or if it raises, changes nothing."""
        with self._transaction("BEGIN" if self.is_shared else "BEGIN IMMEDIATE") as writer:
            yield writer
        if not self.is_shared:
            sqlite.keep_log_short(self._engine)

    def check_no_outage_since(self, outages: int) -> None:
        """Refuses queued work after an outage, so that each job does not wait for a timeout."""
        if self.outages > outages:
            raise Unavailable("database-away")

    def close(self) -> None:
        for threads in (self._readers, self._writers):
            threads.shutdown(wait=False, cancel_futures=True)
        self._group.close()
        self._is_closed = True
        self._engine.pool.dispose()

    async def _in_thread(
        self,
        threads: ThreadPoolExecutor,
        block: Callable[[], Block],
        work: Callable[[Connection], T],
    ) -> T:
        def run(outages: int) -> T:
            self.check_no_outage_since(outages)
            with block() as connection:
                return work(connection)

        return await asyncio.wrap_future(threads.submit(run, self.outages))

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with self.reading() as connection, connection.begin():
            connection.exec_driver_sql(begin)
            yield connection

    def _raise_as_refusal(self, context: ExceptionContext) -> None:
        error = context.original_exception
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        # Past a quota, SQLite only knows that a write failed.
        is_full = code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
        if is_full or getattr(error, "sqlstate", "") == _POSTGRES_DISK_FULL:
            raise DiskFull("disk-full")
        # The driver gives no code for a text that is not UTF-8.
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or (
            isinstance(error, sqlite3.OperationalError) and not code
        ):
            raise Damaged
        if code == sqlite3.SQLITE_READONLY:
            context.is_disconnect = True  # Or it would stay read-only once the file is not.
            raise Unavailable("database-read-only")
        is_away = isinstance(context.sqlalchemy_exception, OperationalError) and not code
        if is_away or context.is_disconnect or code == sqlite3.SQLITE_BUSY:
            self.outages += 1
            raise Unavailable("database-away")
        # Asked for an id with a NUL in it, or a huge number, SQLite finds nothing.
        if isinstance(context.sqlalchemy_exception, DataError):
            raise Missing("not-found")


def _check_off_the_loop() -> None:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return
    raise AssertionError("Every table would wait for the database: use `read` or `write`.")


def sqlite_url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def database_url(settings: Settings) -> URL:
    """Raises `CannotStart`, without repeating an address that may hold a password."""
    if not settings.database:
        return _file_url(settings.data / "tablee.sqlite")
    try:
        url = make_url(settings.database)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.drivername in ("postgres", "postgresql", POSTGRES):
        if not find_spec("psycopg"):
            raise CannotStart("--database: PostgreSQL needs Tablée's `postgres` extra.")
        from app.store.connections.postgres import check_options

        check_options(url := url.set(drivername=POSTGRES))
        return url
    if (
        url.drivername != "sqlite"
        or url.database in (None, "", ":memory:")
        or url.host
        or url.query
    ):
        raise CannotStart(
            "--database: expected sqlite:///tablee.sqlite or postgresql://user@host/name"
        )
    return _file_url(Path(str(url.database)).absolute())


def _file_url(file: Path) -> URL:
    """A folder or a device, named by mistake, must not be made private as a database is."""
    with suppress(OSError):  # Opening it will say what is wrong.
        if file.exists() and not file.is_file():
            raise CannotStart(f"the database {file} is not a file. Check --database.")
    return sqlite_url(file)
