"""Connections to PostgreSQL. Import it late: psycopg is an extra."""

from contextlib import ExitStack
from time import monotonic
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen
from psycopg.conninfo import make_conninfo
from sqlalchemy import URL, Engine, create_engine
from sqlalchemy.exc import ArgumentError

from app.settings import CannotStart, Synchronous, cause_of

T = TypeVar("T")

LOCK_SECONDS = 5
"""How long a statement waits for a lock."""
SILENT_SECONDS = 8
"""How long it waits for any sign of life. A frozen server keeps none of its own time limits."""
IN_USE = 0x7AB1EE02
"""The key of the advisory lock that servers share, and that a restore takes alone."""
_OPTIONS: dict[str, Any] = {
    "autocommit": True,
    "client_encoding": "UTF8",
    "connect_timeout": 5,
    # A machine that vanishes closes nothing, and would be waited on for hours.
    "keepalives_idle": 5,
    "keepalives_interval": 5,
    "tcp_user_timeout": 15_000,
}
_SYNC_COMMITS = """
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""


class TimedConnection(psycopg.Connection[Any]):
    """Gives up on a server that has gone silent."""

    def wait(self, gen: PQGen[T], *args: Any, **kwargs: Any) -> T:
        return super().wait(self._unless_silent(gen), *args, **kwargs)

    def _unless_silent(self, exchange: PQGen[T]) -> PQGen[T]:
        try:
            wanted, heard_at = next(exchange), monotonic()
            while monotonic() - heard_at < SILENT_SECONDS:
                wanted = exchange.send(ready := (yield wanted))
                if ready:
                    heard_at = monotonic()
        except StopIteration as end:
            result: T = end.value
            return result
        self.close()  # So the server, if it wakes, rolls back what it was not yet told to commit.
        raise psycopg.OperationalError(f"no answer within {SILENT_SECONDS} s")


def engine_for(url: URL, synchronous: Synchronous, time_limits: bool, serving: bool) -> Engine:
    kind = TimedConnection if time_limits else psycopg.Connection

    def connect() -> psycopg.Connection[Any]:
        with ExitStack() as unless_ready:
            connection = unless_ready.enter_context(kind.connect(**parameters(url)))
            if synchronous is Synchronous.FULL:
                connection.execute(_SYNC_COMMITS)
            if time_limits:
                connection.execute(f"SET lock_timeout = '{LOCK_SECONDS}s'")
            if serving:
                _keep_restores_out(connection)
            unless_ready.pop_all()
        return connection

    return create_engine(url, creator=connect, hide_parameters=True, max_overflow=-1)


def parameters(url: URL) -> dict[str, Any]:
    """For psycopg, as SQLAlchemy reads them: libpq reads an address by other rules."""
    _, given = url.get_dialect()().create_connect_args(url)
    return {**given, **_OPTIONS}


def check_options(url: URL) -> None:
    """Raises `CannotStart` for those after the `?` that no connection could take."""
    try:
        make_conninfo("", **{**parameters(url), "autocommit": None})
    except (ArgumentError, psycopg.ProgrammingError) as error:
        raise CannotStart(f"--database: {cause_of(error)}") from None


def _keep_restores_out(connection: psycopg.Connection[Any]) -> None:
    """Each connection takes the lock, since a restart of PostgreSQL frees those taken before."""
    if connection.execute(f"SELECT pg_try_advisory_lock_shared({IN_USE})").fetchone() != (True,):
        raise psycopg.OperationalError("a restore is under way")
