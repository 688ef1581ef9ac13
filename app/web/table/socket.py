"""The page's socket: fragments go down it, and what the page is looking at comes up."""

import json
from contextlib import suppress

import anyio
from fastapi import WebSocket, WebSocketDisconnect

from app.live.presence import Watch
from app.web.signin import seated
from app.web.sockets import SEAT_REMOVED
from app.web.table.focus import Focus
from app.web.table.screen import Screen
from app.world.refusal import Unknown

PING, PONG = "ping", '{"pong": true}'
"""A phone's socket can die without a word, so the page asks, and gives up on silence."""


async def serve_page(socket: WebSocket, after: int) -> None:
    try:
        room, seat = seated(socket)
    except Unknown:
        # A refused handshake looks like a server that is down, and the page would wait for ever.
        await socket.accept()
        return await socket.close(SEAT_REMOVED)
    await socket.accept()
    screen = Screen(socket, room, seat.id, Focus.read(dict(socket.query_params)), after)
    _look(screen, socket.query_params.get("focus", ""))
    with room.watch(seat.id) as watch:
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
            continue
        _look(screen, text)
        watch.wake()


def _look(screen: Screen, focus: str) -> None:
    """No message ends a preview: the players may be looking at that screen."""
    with suppress(ValueError, RecursionError):
        screen.focus = Focus.read(json.loads(focus)).but(preview=screen.focus.preview)
