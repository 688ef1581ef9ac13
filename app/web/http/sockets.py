"""What all sockets share: a limit on their number, and on the patience for one that is not read."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager, suppress

import anyio
from fastapi import WebSocket, WebSocketDisconnect

from app.live.room import Room
from app.web.http.site import site_of
from app.world import limits
from app.world.refusal import TooMany, Unavailable, Unknown, Unplayable
from app.world.seats.seat import Seat
from app.world.text import Text

SEAT_REMOVED = 1008
"""The close code for a seat that may no longer listen. Its page reloads, and is told why."""
TRY_LATER = 1013


@contextmanager
def counted(socket: WebSocket, room: Room, seat: Seat) -> Iterator[None]:
    """Raises `TooMany`. The players cannot crowd out their GM."""
    ceilings: dict[Hashable, tuple[str, int]] = {
        (room.id, seat.id): ("seat", limits.SEAT_SOCKETS),
        None: ("server", limits.SERVER_SOCKETS),
    }
    if not seat.is_gm:
        ceilings[room.id] = ("table", limits.TABLE_SOCKETS)
    open_now = site_of(socket).sockets
    for key, (whose, most) in ceilings.items():
        if open_now[key] >= most:
            raise TooMany("too-many-sockets", limit=most, whose=Text(f"limit.sockets.{whose}"))
    open_now.update(ceilings.keys())
    try:
        yield
    finally:
        for key in ceilings:
            open_now[key] -= 1
            if not open_now[key]:
                del open_now[key]


async def send(socket: WebSocket, text: str) -> None:
    """A client that has stopped reading counts as gone. It catches up when it connects again."""
    try:
        async with asyncio.timeout(limits.READER_SECONDS):
            await socket.send_text(text)
    except TimeoutError:
        raise WebSocketDisconnect(TRY_LATER) from None


def check_current(room: Room, seat: Seat, restores: int) -> None:
    """Raises `Unknown` if the seat is gone, or `Unavailable` if a restore has changed the past."""
    room.now.still_seated(seat)
    if room.now.restores != restores:
        raise Unavailable("database-away")


async def converse(socket: WebSocket, *sides: Callable[[], Awaitable[None]]) -> None:
    """Runs them until one returns, or the other end leaves, or has to."""
    async with anyio.create_task_group() as tasks:

        async def run(side: Callable[[], Awaitable[None]]) -> None:
            # A task that ends cancelled leaves anyio with a cycle, which holds all that it held.
            with suppress(WebSocketDisconnect, asyncio.CancelledError):
                try:
                    await side()
                except (Unknown, Unplayable):
                    await socket.close(SEAT_REMOVED)
                except Unavailable:
                    await socket.close(TRY_LATER)
            tasks.cancel_scope.cancel()

        for side in sides:
            tasks.start_soon(run, side)


async def messages(socket: WebSocket, room: Room, seat: str) -> AsyncIterator[str]:
    """Those of a seat that floods the server wait, and hold up nobody else."""
    while (message := await socket.receive())["type"] != "websocket.disconnect":
        yield message.get("text") or ""
        await asyncio.sleep(site_of(socket).rates.borrow(limits.SOCKET_MESSAGES, (room.id, seat)))
