"""The server's own dice."""

import secrets


class SecretChance:
    """Drawn from the operating system, so no run of rolls tells the next."""

    def below(self, size: int) -> int:
        return secrets.randbelow(size)

    def salt(self) -> str:
        return secrets.token_hex(3)
