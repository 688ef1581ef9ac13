"""Counts what each seat and each address asks for, and refuses what comes too fast."""

import math
import time
from collections.abc import Callable, Hashable
from ipaddress import ip_network

from starlette.requests import HTTPConnection

from app.world.limits import Rate
from app.world.refusal import TooMany

SWEPT_AT = 10_000


class Rates:
    """One number for each asker: when their allowance will be whole again."""

    def __init__(self, factor: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._factor = factor
        self._clock = clock
        self._whole_at: dict[tuple[str, Hashable], float] = {}
        self._sweep_at = SWEPT_AT

    def spend(self, rate: Rate, asker: Hashable) -> None:
        """Raises `TooMany`. What is refused costs nothing, so trying again does no harm."""
        self.check(rate, asker)
        self.borrow(rate, asker)

    def check(self, rate: Rate, asker: Hashable) -> None:
        if (seconds := self._wait(rate, asker)) > 0:
            raise TooMany("too-fast", n=math.ceil(seconds))

    def borrow(self, rate: Rate, asker: Hashable) -> float:
        """Spends one whatever is left, and returns the seconds to wait before the next."""
        if self._factor:
            now, key = self._clock(), (rate.name, asker)
            self._whole_at[key] = max(now, self._whole_at.get(key, now)) + self._gap(rate)
            if len(self._whole_at) > self._sweep_at:
                self._whole_at = {key: at for key, at in self._whole_at.items() if at > now}
                self._sweep_at = SWEPT_AT + 2 * len(self._whole_at)
        return self._wait(rate, asker)

    def _wait(self, rate: Rate, asker: Hashable) -> float:
        if (whole_at := self._whole_at.get((rate.name, asker))) is None:
            return 0
        spare = max(0, rate.burst * self._factor - 1) * self._gap(rate)
        return max(0, round(whole_at - self._clock() - spare, 6))

    def _gap(self, rate: Rate) -> float:
        return 60 / (rate.per_minute * self._factor)


def address_of(connection: HTTPConnection) -> str:
    """One home has a whole /64 of IPv6 addresses."""
    host = connection.client.host.removeprefix("::ffff:") if connection.client else ""
    try:
        return str(ip_network(f"{host}/64", strict=False)) if ":" in host else host
    except ValueError:
        return host
