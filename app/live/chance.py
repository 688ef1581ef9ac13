"""The server's own dice."""

import re
import secrets
from collections import deque
from contextlib import suppress

SALTS_AT_ONCE = 1000
"""A thread that asks the system thousands of times a second keeps the others from running."""


class SecretChance:
    """Drawn from the operating system, so no run of rolls tells the next."""

    def __init__(self) -> None:
        self._salts: deque[str] = deque()

    def below(self, size: int) -> int:
        return secrets.randbelow(size)

    def salt(self) -> str:
        while True:
            with suppress(IndexError):
                return self._salts.popleft()
            self._salts.extend(re.findall(".{6}", secrets.token_hex(3 * SALTS_AT_ONCE)))
