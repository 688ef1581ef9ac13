"""How servers on one PostgreSQL database tell each other things. A notice is never stored."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sqlalchemy import URL, Connection, bindparam, func, select

from app.world.refusal import Unavailable

if TYPE_CHECKING:
    from psycopg import AsyncConnection

COMMITS, RUMOURS = "tablee_commits", "tablee_rumours"
"""One names a campaign that has been written to, and its `seq`. The other is for the fleeting."""
MOST_BYTES = 7999
_ANNOUNCE = select(func.pg_notify(COMMITS, bindparam("notice")))


def announce(connection: Connection, campaign: str, seq: int | None = None) -> None:
    """It is heard once the transaction commits. Without `seq`, the journal has not grown."""
    if connection.dialect.name == "postgresql":
        connection.execute(_ANNOUNCE, {"notice": f"{campaign} {seq or ''}"})


@dataclass(frozen=True, slots=True)
class NotifyChannel:
    """Two connections, since one that is listening cannot speak."""

    _ear: "AsyncConnection"
    _mouth: "AsyncConnection"

    async def say(self, rumour: str) -> None:
        if len(rumour.encode()) <= MOST_BYTES:
            await self._mouth.execute("SELECT pg_notify(%s, %s)", (RUMOURS, rumour))

    async def heard(self) -> AsyncIterator[tuple[str, str]]:
        """Each notice's channel and text, this server's own included."""
        async for notice in self._ear.notifies():
            yield notice.channel, notice.payload


@asynccontextmanager
async def line_to(url: URL) -> AsyncIterator[NotifyChannel]:
    """Raises `Unavailable` when it is cut. What is said until the next one opens is lost."""
    import psycopg

    from app.store.connections.postgres import IN_USE, parameters

    try:
        async with (
            await psycopg.AsyncConnection.connect(**parameters(url)) as ear,
            await psycopg.AsyncConnection.connect(**parameters(url)) as mouth,
        ):
            await mouth.execute("SET synchronous_commit = off")
            # An idle server has no other connection to keep a restore out. It waits for one.
            await ear.execute(f"SELECT pg_advisory_lock_shared({IN_USE})")
            await ear.execute(f"LISTEN {COMMITS}; LISTEN {RUMOURS}")
            yield NotifyChannel(ear, mouth)
    except* psycopg.Error as errors:
        raise Unavailable("database-away") from errors.exceptions[0]
