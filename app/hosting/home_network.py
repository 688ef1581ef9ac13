"""The host opens the server to the home network, and closes it, while it runs."""

import asyncio
import errno
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from app.hosting.listeners import Listener, Listeners, failure_text
from app.hosting.network import EVERY_INTERFACE, Adapter, home_adapters, is_this_machine
from app.settings import Settings
from app.world.refusal import Conflict

WATCH_SECONDS = 3


@dataclass(frozen=True, slots=True)
class HomeNetworkStatus:
    stage: Literal["preset", "closed", "open", "lost", "offline", "taken", "failed"]
    """`preset` by an option. `lost` while the machine lacks the address that was opened."""
    address: str = ""
    port: int = 0
    others: tuple[str, ...] = ()
    """The machine's other addresses, since the likeliest may be the wrong one."""
    error_text: str = ""

    @property
    def origin(self) -> str:
        return f"http://{self.address}:{self.port}" if self.stage == "open" else ""


class HomeNetwork:
    """It listens on one address: the host agreed to that network, and to no later one.

    Linux would also refuse `0.0.0.0` on a port that is taken on loopback.
    """

    def __init__(
        self, settings: Settings, listeners: Listeners, changed: Callable[[], None]
    ) -> None:
        is_loopback_only = is_this_machine(settings.host) and settings.host not in EVERY_INTERFACE
        self.status = HomeNetworkStatus(
            "closed" if is_loopback_only and not settings.public_url else "preset"
        )
        self._listeners, self._changed = listeners, changed
        self._listener: Listener | None = None
        self._wanted = ""
        self._one_at_a_time = asyncio.Lock()

    async def open(self, address: str = "") -> None:
        """On the likeliest address by default. Raises `Conflict`; the rest shows in `status`."""
        if self.status.stage == "preset":
            raise Conflict("network-preset")
        async with self._one_at_a_time:
            adapters = await asyncio.to_thread(home_adapters)
            if address and address not in _addresses(adapters):
                raise Conflict("network-gone")
            if self._listener and address in ("", self._wanted):
                return
            await self._stop_listening()
            self._wanted = address or next((a.address for a in adapters if not a.is_virtual), "")
            self._set_status(self._listen(_addresses(adapters)))

    async def close(self) -> None:
        async with self._one_at_a_time:
            self._wanted = ""
            await self._stop_listening()
            if self.status.stage != "preset":
                self._set_status(HomeNetworkStatus("closed"))

    async def watch(self) -> None:
        """Polls the adapters: a socket does not report that its address has gone, or is back."""
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            async with self._one_at_a_time:
                if self.status.stage in ("open", "lost"):
                    found = _addresses(await asyncio.to_thread(home_adapters))
                    if self._wanted not in found:
                        await self._stop_listening()
                    self._set_status(self._listen(found))

    def _listen(self, found: list[str]) -> HomeNetworkStatus:
        address, port = self._wanted, self._listeners.first_port
        others = tuple(each for each in found if each != address)
        if address not in found:
            return HomeNetworkStatus("lost" if address else "offline", address, port, others)
        try:
            self._listener = self._listener or self._listeners.open(address, port, proxies=[])
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                return HomeNetworkStatus("taken", address, port, others)
            return HomeNetworkStatus("failed", address, port, others, failure_text(error))
        return HomeNetworkStatus("open", address, port, others)

    async def _stop_listening(self) -> None:
        if self._listener:
            await self._listener.close()
            self._listener = None

    def _set_status(self, status: HomeNetworkStatus) -> None:
        if status != self.status:
            self.status = status
            self._changed()


def _addresses(adapters: list[Adapter]) -> list[str]:
    return [adapter.address for adapter in adapters]
