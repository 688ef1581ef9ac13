"""The ports that the server listens on: the one it starts with, and those opened meanwhile."""

import asyncio
import socket
import sys
from contextlib import AbstractContextManager, nullcontext
from copy import copy

import uvicorn

from app.world import limits

CLOSING_SECONDS = 0.1


def listening_socket(host: str, port: int) -> socket.socket:
    """Raises `OSError`.

    A port that was just closed can be opened again at once: `create_server` reuses the address,
    except on Windows, which needs no such option and would let two servers share the port.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    listening = socket.create_server((host, port), family=family, dualstack_ipv6=both)
    # Without uvloop, nothing else keeps a small reply from waiting 40 ms for the one before.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    if sys.platform == "linux":  # Or closing would wait for ever on a client that reads nothing.
        listening.setsockopt(
            socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, limits.SILENT_SECONDS * 1000
        )
    return listening


def failure_text(error: Exception) -> str:
    """The system's words, less the address that `create_server` adds to them."""
    return str(getattr(error, "strerror", error)).partition(" (while")[0]


class Listener(uvicorn.Server):
    """One more port of the running app. It has its own connections, so it can end them alone."""

    def __init__(self, config: uvicorn.Config, listening: socket.socket) -> None:
        super().__init__(config)
        self.origin = "http://{}:{}".format(*listening.getsockname())
        self._serving = asyncio.create_task(self.serve([listening]))

    async def close(self) -> None:
        self.should_exit = True
        await asyncio.shield(self._serving)

    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """Signals are left to the first server, which closes this one as it stops."""
        return nullcontext()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """uvicorn's leaves a stalled client connected, and cancels the commands under way."""
        for server in self.servers:
            server.close()
        for connection in list(self.server_state.connections):
            connection.shutdown()
        await asyncio.sleep(CLOSING_SECONDS)
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        if requests := self.server_state.tasks:
            await asyncio.wait(requests, timeout=self.config.timeout_graceful_shutdown)


class Listeners:
    """Opens more ports, each set up like the first. The app is made before that one is."""

    first_port: int
    _config: uvicorn.Config

    def set_first(self, config: uvicorn.Config, first: socket.socket) -> None:
        self._config, self.first_port = config, first.getsockname()[1]

    def open(self, address: str, port: int, proxies: list[str]) -> Listener:
        """Raises `OSError`. On this port, only `proxies` may say who a visitor is."""
        config = copy(self._config)
        config.loaded, config.lifespan, config.forwarded_allow_ips = False, "off", proxies
        return Listener(config, listening_socket(address, port))
