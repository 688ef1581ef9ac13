"""How servers on one PostgreSQL database tell each other things. A notice is never stored."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sqlalchemy import URL, Connection, bindparam, func, select

from app.world.refusal import Unavailable

if TYPE_CHECKING:
    from psycopg import AsyncConnection

COMMITS, MESSAGES = "tablee_commits", "tablee_messages"
"""One names a campaign that has been written to, and its `seq`. The other is for peers."""
MOST_BYTES = 7999
_ANNOUNCE = select(func.pg_notify(COMMITS, bindparam("notice")))


def announce(connection: Connection, campaign: str, seq: int | None = None) -> None:
    """It is heard once the transaction commits. Without `seq`, the journal has not grown."""
    if connection.dialect.name == "postgresql":
        connection.execute(_ANNOUNCE, {"notice": f"{campaign} {seq or ''}"})


@dataclass(frozen=True, slots=True)
class NotifyChannel:
    """Two connections, since one that is listening cannot send."""

    _listening: "AsyncConnection"
    _sending: "AsyncConnection"

    async def send(self, message: str) -> None:
        if len(message.encode()) <= MOST_BYTES:
            await self._sending.execute("SELECT pg_notify(%s, %s)", (MESSAGES, message))

    async def received(self) -> AsyncIterator[tuple[str, str]]:
        """Each notice's channel and text, this server's own included."""
        async for notice in self._listening.notifies():
            yield notice.channel, notice.payload


@asynccontextmanager
async def open_channel(url: URL) -> AsyncIterator[NotifyChannel]:
    """Raises `Unavailable` when it is cut. What is sent until the next one opens is lost."""
    import psycopg

    from app.store.connections.postgres import IN_USE, parameters

    try:
        async with (
            await psycopg.AsyncConnection.connect(**parameters(url)) as listening,
            await psycopg.AsyncConnection.connect(**parameters(url)) as sending,
        ):
            await sending.execute("SET synchronous_commit = off")
            # An idle server has no other connection to keep a restore out. It waits for one.
            await listening.execute(f"SELECT pg_advisory_lock_shared({IN_USE})")
            await listening.execute(f"LISTEN {COMMITS}; LISTEN {MESSAGES}")
            yield NotifyChannel(listening, sending)
    except* psycopg.Error as errors:
        raise Unavailable("database-away") from errors.exceptions[0]
