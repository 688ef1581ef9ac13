"""Who is connected to a campaign, and how they learn that there is news."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from app.live.watchers.peer_messages import Seated, Tell


class Watch:
    """Says only that something changed. The watcher reads what, so a slow one queues nothing."""

    def __init__(self, seat: str) -> None:
        self.seat = seat
        self._news = asyncio.Event()

    def wake(self) -> None:
        self._news.set()

    async def changed(self) -> None:
        """Returns at once if anything has happened since it last returned."""
        await self._news.wait()
        self._news.clear()


class Presence:
    def __init__(self, tell: Tell) -> None:
        self.here: frozenset[str] = frozenset()
        """The seats that are connected to this server."""
        self.online: frozenset[str] = frozenset()
        """And to any other."""
        self._tell = tell
        self._watches: set[Watch] = set()
        self._elsewhere: dict[str, tuple[frozenset[str], asyncio.TimerHandle]] = {}

    @contextmanager
    def watch(self, seat: str) -> Iterator[Watch]:
        """The seat is online for the length of the block."""
        watch = Watch(seat)
        self._watches.add(watch)
        self._count()
        try:
            yield watch
        finally:
            self._watches.remove(watch)
            self._count()

    def knows(self, server: str) -> bool:
        return server in self._elsewhere

    def hear(self, server: str, seats: frozenset[str] = frozenset(), seconds: float = 0) -> None:
        """Those seats are connected to another server. It may die, so that holds only so long."""
        if self.knows(server):
            self._elsewhere.pop(server)[1].cancel()
        if seats:
            expiry = asyncio.get_running_loop().call_later(seconds, self.hear, server)
            self._elsewhere[server] = seats, expiry
        self._count()

    def wake_all(self) -> None:
        for watch in self._watches:
            watch.wake()

    def _count(self) -> None:
        here = frozenset(watch.seat for watch in self._watches)
        if here != self.here:
            self.here = here
            self._tell(Seated(here))
        online = here.union(*(seats for seats, _ in self._elsewhere.values()))
        if online != self.online:
            self.online = online
            self.wake_all()
