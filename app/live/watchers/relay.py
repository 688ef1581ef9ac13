"""Holds the signals that a campaign's pages are giving now. There is no history, so no queue."""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count

from app.live.watchers.peer_messages import Signalled, Tell
from app.live.watchers.signals import Signal

PING_SECONDS = 4.0
PING_GAP = 0.4
"""A page's pings that come closer together than this are dropped."""
GESTURE_SECONDS = 10.0
"""A page repeats its gesture while it lasts, so that of a phone gone silent goes away."""


class Relay:
    def __init__(self, wake_all: Callable[[], None], tell: Tell) -> None:
        self.signals: Mapping[str, Signal] = {}
        """By key. It is replaced, never edited."""
        self._wake_all, self._tell = wake_all, tell
        self._expiries: dict[str, asyncio.TimerHandle] = {}
        self._numbers = count()

    @contextmanager
    def channel(self) -> Iterator["Channel"]:
        """For one page. Its gesture ends with the block."""
        channel = Channel(self)
        try:
            yield channel
        finally:
            channel.end_gesture()

    def new_key(self, kind: str) -> str:
        return f"{kind}-{next(self._numbers)}"

    def put(self, key: str, signal: Signal, seconds: float) -> None:
        self.hear(key, signal, seconds)
        self._tell(Signalled(key, signal, seconds))

    def drop(self, key: str) -> None:
        if key in self.signals:
            self.hear(key)
            self._tell(Signalled(key, None))

    def hear(self, key: str, signal: Signal | None = None, seconds: float = 0) -> None:
        """Shows a signal on this server for so long, or without one, takes it away."""
        if expiry := self._expiries.pop(key, None):
            expiry.cancel()
        if signal:
            self._expiries[key] = asyncio.get_running_loop().call_later(seconds, self.hear, key)
        if self.signals.get(key) != signal:
            given = {**self.signals, key: signal}
            self.signals = {other: each for other, each in given.items() if each}
            self._wake_all()


class Channel:
    """A page has one gesture and one ping at most: a new one replaces the last."""

    def __init__(self, relay: Relay) -> None:
        self._relay = relay
        self._gesture, self._ping = relay.new_key("gesture"), ""
        self._next_ping = 0.0

    @property
    def heard(self) -> list[tuple[str, Signal, bool]]:
        """Each signal that may be for this page, with its key and whether it is the page's own."""
        own = self._gesture, self._ping
        signals = sorted(self._relay.signals.items())  # Or their order would tell of unseen ones.
        return [(key, each, key in own) for key, each in signals if key in own or not each.private]

    def ping(self, signal: Signal) -> None:
        now = asyncio.get_running_loop().time()
        if now >= self._next_ping:
            self._relay.drop(self._ping)
            self._ping, self._next_ping = self._relay.new_key("ping"), now + PING_GAP
            self._relay.put(self._ping, signal, PING_SECONDS)

    def hold(self, signal: Signal | None) -> None:
        if signal:
            self._relay.put(self._gesture, signal, GESTURE_SECONDS)
        else:
            self.end_gesture()

    def end_gesture(self) -> None:
        self._relay.drop(self._gesture)
