"""Keeps a second server off a SQLite file, and a restore off any database that is being served."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

from filelock import FileLock, Timeout
from sqlalchemy import URL, func, select

from app.settings import CannotStart, cause_of
from app.store.connections.database import POSTGRES, Database
from app.store.disk.files import file_of
from app.world.refusal import Unavailable

UPGRADING = 0x7AB1EE01
"""The key of an advisory lock on PostgreSQL."""
TRIES = 20


@contextmanager
def in_use(url: URL, alone: bool = False) -> Iterator[None]:
    """Raises `CannotStart`. The lock ends with the process, however that ends."""
    with ExitStack() as held:
        try:
            is_ours = (
                _lock_on_postgres(held, url, alone)
                if url.drivername == POSTGRES
                else _lock_file(held, url)
            )
        except (OSError, Unavailable) as error:
            raise CannotStart(
                f"cannot use the database {url.database} ({cause_of(error)})."
            ) from None
        if not is_ours:
            raise CannotStart(
                f"the database {url.database} is in use by another Tablée. Stop that one first."
            )
        yield


def _lock_file(held: ExitStack, url: URL) -> bool:
    try:
        held.enter_context(FileLock(f"{file_of(url)}.lock", mode=0o600, blocking=False))
    except Timeout:
        return False
    return True


def _lock_on_postgres(held: ExitStack, url: URL, alone: bool) -> bool:
    from app.store.connections.postgres import IN_USE

    database = held.enter_context(closing(Database(url)))
    held.enter_context(suppress(Unavailable))  # It may have restarted since.
    connection = held.enter_context(database.reading())
    lock = func.pg_try_advisory_lock if alone else func.pg_try_advisory_lock_shared
    # A server that has just stopped may hold it for a moment. To queue would hold up one that runs.
    for _ in range(TRIES):
        if connection.scalar(select(lock(IN_USE))):
            return True
        time.sleep(0.1)
    return False
