"""The page's socket: fragments go down it. What the page looks at, and its signals, come up."""

import asyncio
import json
from collections.abc import AsyncIterator, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

import anyio
from fastapi import WebSocket

from app.live.watchers.presence import Watch
from app.live.watchers.signals import Gesture, Signal
from app.referee.validation import validated
from app.web.http.bodies import read_aside
from app.web.http.signin import seated
from app.web.http.site import language_of
from app.web.http.sockets import (
    SEAT_REMOVED,
    TRY_LATER,
    check_current,
    converse,
    counted,
    messages,
    send,
)
from app.web.page.focus import Focus
from app.web.table.updater import PageUpdater
from app.world import limits
from app.world.refusal import Refusal, TooMany, Unavailable, Unknown, Unplayable

PING, PONG = "ping", '{"pong": true}'
"""A phone's socket can die without a word, so the page asks, and gives up on silence."""
BUSY, BUSY_SECONDS = '{"busy": true}', 2.0
"""What it hears, and how often, while its answer waits. Connecting again would only start over."""
SIGNAL_GAP = 0.03
"""Seconds before the next message is read, so a page that floods the table only holds itself up."""


async def serve_page(socket: WebSocket, after: int) -> None:
    """A refused handshake looks like a server that is down, so the page is let in to be told."""
    try:
        room, seat = await seated(socket)
        with (
            counted(socket, room, seat),
            room.presence.watch(seat.id) as watch,
            room.relay.channel() as channel,
        ):
            updater = PageUpdater(socket, room, seat, channel, after)
            await socket.accept()
            await _look(updater, socket.query_params.get("focus", ""))
            heard, pushing = messages(socket, room, seat.id), asyncio.Lock()
            await converse(
                socket,
                partial(_push, socket, updater, watch, pushing),
                partial(_listen, socket, heard, updater, watch, pushing),
            )
    except (Unknown, Unplayable):
        await socket.accept()
        await socket.close(SEAT_REMOVED)
    except (TooMany, Unavailable) as refusal:
        await socket.accept()
        await socket.close(TRY_LATER, language_of(socket)(refusal.text))


async def _push(
    socket: WebSocket, updater: PageUpdater, watch: Watch, pushing: asyncio.Lock
) -> None:
    room, restores = updater.room, updater.room.now.restores
    while True:
        async with pushing:
            # Pages take turns, so each gets the moves before any gets its odds.
            for draw in (updater.moves, updater.news):
                fragments = await room.draw(draw)
                check_current(room, updater.seat, restores)
                if fragments:
                    await send(socket, fragments)
        await watch.changed()


async def _listen(
    socket: WebSocket,
    heard: AsyncIterator[str],
    updater: PageUpdater,
    watch: Watch,
    pushing: asyncio.Lock,
) -> None:
    async for text in heard:
        if text == PING:
            await _saying_busy(socket, _pong(socket, pushing))
        elif text.startswith("["):
            await _saying_busy(socket, _signal(updater, text))
            await anyio.sleep(SIGNAL_GAP)
        else:
            await _look(updater, text)
            watch.wake()


async def _saying_busy(socket: WebSocket, work: Coroutine[Any, Any, None]) -> None:
    job = asyncio.create_task(work)
    try:
        while not (await asyncio.wait([job], timeout=BUSY_SECONDS))[0]:
            await _say(socket, BUSY)
        job.result()
    finally:
        job.cancel()
        del job  # Or it would make a cycle with its exception.


async def _pong(socket: WebSocket, pushing: asyncio.Lock) -> None:
    async with pushing:  # It never overtakes a push that is being drawn.
        await _say(socket, PONG)


async def _say(socket: WebSocket, text: str) -> None:
    with suppress(RuntimeError):  # The other task has just closed the socket.
        await send(socket, text)


async def _signal(updater: PageUpdater, text: str) -> None:
    """`["ping", gesture]`, `["hold", gesture]` or `["rest"]`. Anything else is ignored."""
    with suppress(ValueError, RecursionError, Refusal):
        match json.loads(text) if len(text) <= limits.SIGNAL_LENGTH else None:
            case ["rest"]:
                updater.channel.end_gesture()
            case ["ping" | "hold" as kind, body]:
                signal = await updater.room.draw(partial(_meant, updater, validated(Gesture, body)))
                if kind == "hold":
                    updater.channel.hold(signal)
                elif signal and not signal.tokens:
                    updater.channel.ping(signal)


def _meant(updater: PageUpdater, gesture: Gesture) -> Signal | None:
    return gesture.signal(updater.page().board)


async def _look(updater: PageUpdater, focus: str) -> None:
    """No message ends a preview: the players may be looking at that screen."""
    with suppress(ValueError, RecursionError):
        asked = await read_aside(len(focus), lambda: Focus.read(json.loads(focus)))
        updater.focus = asked.but(preview=updater.focus.preview)
