"""A quick tunnel by `cloudflared`: a public address for this machine, with no account."""

import asyncio
import math
import os
import re
import shutil
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import anyio

from app.hosting.listeners import Listeners, failure_text

TIMEOUT_SECONDS = 45
"""For the program to connect, and as long again for its name to exist."""
WATCHDOG = Path(__file__).with_name("watchdog.py")
CONFIG = Path(__file__).with_name("cloudflared.yml")
LOOPBACK = "127.0.0.1"

# Its errors name api.trycloudflare.com, which is nobody's tunnel.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")
_ERROR_LINE = re.compile(r"\b(ERR|FTL)\b|failed")
# These match from a line's start: its other lines quote the links that visitors ask for.
_CONNECTED = re.compile(r"\S+ INF (Registered tunnel connection|Connection \S+ registered)")
_DISCONNECTED = re.compile(
    r"\S+ (INF|WRN|ERR) (Lost connection with the edge|Retrying connection|Connection terminated"
    r"|Serve tunnel error|Register tunnel error|Unable to establish connection)"
)


@dataclass(frozen=True, slots=True)
class TunnelStatus:
    stage: Literal["off", "missing", "starting", "on", "lost", "failed"] = "off"
    """`lost` while the program tries to connect again, which it may do for ever."""
    address: str = ""
    """Only while it works."""
    error_text: str = ""
    """The last error that the program printed."""


@dataclass(slots=True)
class _Progress:
    """What the program has said so far, and whether its name exists yet."""

    address: str = ""
    error_text: str = ""
    has_connected: bool = False
    is_connected: bool = False
    is_published: bool = False

    def read(self, line: str) -> None:
        if not self.address and (found := _ADDRESS.search(line)):
            self.address = found[0]
        if self.address and _CONNECTED.match(line):
            self.has_connected, self.is_connected, self.error_text = True, True, ""
        elif _DISCONNECTED.match(line):
            self.is_connected = False
        elif self.has_connected:
            return  # It may name a link, and links are secrets.
        if _ERROR_LINE.search(line):
            self.error_text = line[:300]

    @property
    def status(self) -> TunnelStatus:
        if not self.is_published:
            return TunnelStatus("starting")
        return (
            TunnelStatus("on", self.address)
            if self.is_connected
            else TunnelStatus("lost", "", self.error_text)
        )


class Tunnel:
    def __init__(self, listeners: Listeners, changed: Callable[[], None]) -> None:
        self.status = TunnelStatus()
        self._listeners, self._changed = listeners, changed
        self._running: asyncio.Task[None] | None = None

    def start(self) -> None:
        if self._running and not self._running.done():
            return
        if program := shutil.which("cloudflared"):
            self._running = asyncio.create_task(self._run(program))
        self._set_status(TunnelStatus("starting" if program else "missing"))

    async def stop(self) -> None:
        if running := self._running:
            if not running.cancelling():  # A second tap would interrupt its clean-up.
                running.cancel()
            await asyncio.wait([running])
        self._set_status(TunnelStatus())

    async def _run(self, program: str) -> None:
        progress = _Progress()
        try:
            async with self._launched(program) as log:
                await self._follow(log, progress)
        except OSError as error:
            progress.error_text = failure_text(error)
        self._set_status(TunnelStatus("failed", error_text=progress.error_text))

    @asynccontextmanager
    async def _launched(self, program: str) -> AsyncIterator[asyncio.StreamReader]:
        """It gets a port of its own, where it is believed whatever `--host` and `--proxies` say."""
        listener = self._listeners.open(LOOPBACK, 0, proxies=[LOOPBACK])
        try:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-I", WATCHDOG, program, "tunnel", "--config", CONFIG),
                # It would otherwise use QUIC, which many networks block.
                *("--protocol", "http2", "--url", listener.origin),
                env={k: v for k, v in os.environ.items() if not k.startswith("TUNNEL_")},
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.STDOUT,
            )
            assert process.stdin and process.stdout
            try:
                yield process.stdout
            finally:
                process.stdin.close()
                # It waits for the sockets that it carries, which end with the listener.
                await asyncio.gather(listener.close(), process.communicate())
        finally:
            await listener.close()

    async def _follow(self, log: asyncio.StreamReader, progress: _Progress) -> None:
        """Until it ends, or takes too long to work. It prints its address well before that."""
        dns_wait: asyncio.Task[None] | None = None
        try:
            with suppress(ValueError), anyio.move_on_after(TIMEOUT_SECONDS) as time_limit:
                async for raw in log:
                    progress.read(raw.decode(errors="replace").strip())
                    if progress.has_connected and not dns_wait:
                        dns_wait = asyncio.create_task(self._await_name(progress, time_limit))
                    self._set_status(progress.status)
        finally:
            if dns_wait:
                dns_wait.cancel()

    async def _await_name(self, progress: _Progress, time_limit: anyio.CancelScope) -> None:
        # Imported late, since most servers open no tunnel.
        from app.hosting.tunnel.dns_wait import until_published

        time_limit.deadline = anyio.current_time() + TIMEOUT_SECONDS
        await until_published(progress.address.removeprefix("https://"))
        time_limit.deadline = math.inf
        progress.is_published = True
        self._set_status(progress.status)

    def _set_status(self, status: TunnelStatus) -> None:
        if status != self.status:
            self.status = status
            self._changed()
