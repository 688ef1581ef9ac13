"""The page's socket: fragments go down it. What the page looks at, and its signals, come up."""

import json
from contextlib import suppress

import anyio
from fastapi import WebSocket, WebSocketDisconnect

from app.live.presence import Watch
from app.live.signals import Gesture
from app.referee.validation import validated
from app.web.signin import seated
from app.web.sockets import SEAT_REMOVED
from app.web.table.focus import Focus
from app.web.table.preparing import on_the_board
from app.web.table.screen import Screen
from app.world.refusal import Refusal, Unknown

PING, PONG = "ping", '{"pong": true}'
"""A phone's socket can die without a word, so the page asks, and gives up on silence."""
LONGEST_SIGNAL = 4096
SIGNAL_GAP = 0.03
"""Seconds before the next message is read, so a page that floods the table only holds itself up."""


async def serve_page(socket: WebSocket, after: int) -> None:
    try:
        room, seat = seated(socket)
    except Unknown:
        # A refused handshake looks like a server that is down, and the page would wait for ever.
        await socket.accept()
        return await socket.close(SEAT_REMOVED)
    await socket.accept()
    with room.watch(seat.id) as watch, room.relay.channel() as channel:
        screen = Screen(socket, room, seat.id, channel, after)
        _look(screen, socket.query_params.get("focus", ""))
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(_push, socket, screen, watch)
            with suppress(WebSocketDisconnect):
                await _listen(socket, screen, watch)
            tasks.cancel_scope.cancel()
    return None


async def _push(socket: WebSocket, screen: Screen, watch: Watch) -> None:
    with suppress(WebSocketDisconnect):
        try:
            while True:
                if news := screen.news():
                    await socket.send_text(news)
                await watch.changed()
        except Unknown:
            await socket.close(SEAT_REMOVED)


async def _listen(socket: WebSocket, screen: Screen, watch: Watch) -> None:
    while (message := await socket.receive())["type"] != "websocket.disconnect":
        text = message.get("text") or ""
        if text == PING:
            with suppress(RuntimeError):  # The other task has just closed the socket.
                await socket.send_text(PONG)
        elif text.startswith("["):
            _signal(screen, text)
            await anyio.sleep(SIGNAL_GAP)
        else:
            _look(screen, text)
            watch.wake()


def _signal(screen: Screen, text: str) -> None:
    """`["ping", gesture]`, `["hold", gesture]` or `["rest"]`. Anything else is ignored."""
    with suppress(ValueError, RecursionError, Refusal):
        match json.loads(text) if len(text) <= LONGEST_SIGNAL else None:
            case ["rest"]:
                screen.channel.rest()
            case ["ping" | "hold" as kind, body]:
                view = on_the_board(screen.page.view, screen.focus.scene)
                signal = validated(Gesture, body).signal(view)
                if kind == "hold":
                    screen.channel.hold(signal)
                elif signal and not signal.tokens:
                    screen.channel.ping(signal)


def _look(screen: Screen, focus: str) -> None:
    """No message ends a preview: the players may be looking at that screen."""
    with suppress(ValueError, RecursionError):
        screen.focus = Focus.read(json.loads(focus)).but(preview=screen.focus.preview)
