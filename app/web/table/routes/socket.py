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
from app.web.prepare.lists import on_the_board
from app.web.table.updater import PageUpdater
from app.world import limits
from app.world.refusal import Refusal, TooMany, Unavailable, Unknown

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
            screen = PageUpdater(socket, room, seat, channel, after)
            await socket.accept()
            await _look(screen, socket.query_params.get("focus", ""))
            heard, pushing = messages(socket, room, seat.id), asyncio.Lock()
            await converse(
                socket,
                partial(_push, socket, screen, watch, pushing),
                partial(_listen, socket, heard, screen, watch, pushing),
            )
    except Unknown:
        await socket.accept()
        await socket.close(SEAT_REMOVED)
    except (TooMany, Unavailable) as refusal:
        await socket.accept()
        await socket.close(TRY_LATER, language_of(socket)(refusal.text))


async def _push(
    socket: WebSocket, screen: PageUpdater, watch: Watch, pushing: asyncio.Lock
) -> None:
    room, restores = screen.room, screen.room.now.restores
    while True:
        async with pushing:
            # Pages take turns, so each gets the moves before any gets its odds.
            for draw in (screen.moves, screen.news):
                fragments = await room.draw(draw)
                check_current(room, screen.seat, restores)
                if fragments:
                    await send(socket, fragments)
        await watch.changed()


async def _listen(
    socket: WebSocket,
    heard: AsyncIterator[str],
    screen: PageUpdater,
    watch: Watch,
    pushing: asyncio.Lock,
) -> None:
    async for text in heard:
        if text == PING:
            await _saying_busy(socket, _pong(socket, pushing))
        elif text.startswith("["):
            await _saying_busy(socket, _signal(screen, text))
            await anyio.sleep(SIGNAL_GAP)
        else:
            await _look(screen, text)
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


async def _signal(screen: PageUpdater, text: str) -> None:
    """`["ping", gesture]`, `["hold", gesture]` or `["rest"]`. Anything else is ignored."""
    with suppress(ValueError, RecursionError, Refusal):
        match json.loads(text) if len(text) <= limits.SIGNAL_LENGTH else None:
            case ["rest"]:
                screen.channel.rest()
            case ["ping" | "hold" as kind, body]:
                signal = await screen.room.draw(partial(_meant, screen, validated(Gesture, body)))
                if kind == "hold":
                    screen.channel.hold(signal)
                elif signal and not signal.tokens:
                    screen.channel.ping(signal)


def _meant(screen: PageUpdater, gesture: Gesture) -> Signal | None:
    page = screen.page()
    return gesture.signal(on_the_board(page.view, page.focus.scene))


async def _look(screen: PageUpdater, focus: str) -> None:
    """No message ends a preview: the players may be looking at that screen."""
    with suppress(ValueError, RecursionError):
        asked = await read_aside(len(focus), lambda: Focus.read(json.loads(focus)))
        screen.focus = asked.but(preview=screen.focus.preview)
