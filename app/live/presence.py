"""Who is connected to a campaign, and how they learn that there is news."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager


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
    def __init__(self) -> None:
        self.online: frozenset[str] = frozenset()
        self._watches: set[Watch] = set()

    @contextmanager
    def watch(self, seat: str) -> Iterator[Watch]:
        watch = Watch(seat)
        self._watches.add(watch)
        self._count()
        try:
            yield watch
        finally:
            self._watches.remove(watch)
            self._count()

    def wake_all(self) -> None:
        for watch in self._watches:
            watch.wake()

    def _count(self) -> None:
        online = frozenset(watch.seat for watch in self._watches)
        if online != self.online:
            self.online = online
            self.wake_all()
