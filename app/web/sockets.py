"""The life of a socket that only pushes."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

import anyio
from fastapi import WebSocket, WebSocketDisconnect

SEAT_REMOVED = 1008
"""The close code for a seat that may no longer listen."""


async def push_until_closed(socket: WebSocket, push: Callable[[], Awaitable[None]]) -> None:
    """Runs `push` until it returns or the other end leaves. What that end sends is ignored."""
    async with anyio.create_task_group() as tasks:

        async def listen() -> None:
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
            tasks.cancel_scope.cancel()

        tasks.start_soon(listen)
        with suppress(WebSocketDisconnect):
            await push()
        tasks.cancel_scope.cancel()
