"""A quick tunnel by `cloudflared`: a public address for this machine, with no account."""

import asyncio
import re
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

PATIENCE_SECONDS = 45
LEASH = Path(__file__).with_name("leash.py")

# Its errors name api.trycloudflare.com, which is nobody's tunnel.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
_COMPLAINT = re.compile(r"\b(ERR|FTL)\b|failed")


@dataclass(frozen=True, slots=True)
class Status:
    stage: Literal["off", "missing", "starting", "on", "failed"] = "off"
    address: str = ""
    complaint: str = ""
    """The program's own last words."""


class Tunnel:
    def __init__(self, changed: Callable[[], None]) -> None:
        self.status = Status()
        self._changed = changed
        self._running: asyncio.Task[None] | None = None

    def start(self, local_origin: str) -> None:
        if self._running and not self._running.done():
            return
        if program := shutil.which("cloudflared"):
            self._running = asyncio.create_task(self._run(program, local_origin))
        self._become(Status("starting" if program else "missing"))

    async def stop(self) -> None:
        if running := self._running:
            running.cancel()
            await asyncio.wait([running])
        self._become(Status())

    async def _run(self, program: str, local_origin: str) -> None:
        process = await asyncio.create_subprocess_exec(
            *(
                sys.executable,
                "-I",
                LEASH,
                program,
                "tunnel",
                "--no-autoupdate",
                "--url",
                local_origin,
            ),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        assert process.stdin and process.stdout
        try:
            self._become(Status("failed", complaint=await self._follow(process.stdout)))
        finally:
            process.stdin.close()
            await process.communicate()

    async def _follow(self, log: asyncio.StreamReader) -> str:
        """Until it ends, or takes too long to connect. It prints its address before that works."""
        address = complaint = ""
        with suppress(TimeoutError, ValueError):
            async with asyncio.timeout(PATIENCE_SECONDS) as patience:
                async for raw in log:
                    line = raw.decode(errors="replace").strip()
                    if found := _ADDRESS.search(line):
                        address = address or found[0]
                    if _COMPLAINT.search(line) and self.status.stage == "starting":
                        complaint = line[:300]  # Later ones name the links that were asked for.
                    elif address and _CONNECTED.search(line):
                        patience.reschedule(None)
                        self._become(Status("on", address))
        return complaint

    def _become(self, status: Status) -> None:
        self.status = status
        self._changed()
