"""Every address that the server hands out, built from its public base."""

import re
from collections.abc import Callable
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from app.hosting.network import EVERY_INTERFACE, Reach, is_this_machine, lan_address, reach_of
from app.settings import Settings

_AUTHORITY = re.compile(r"(?P<host>[\w.-]+|\[[0-9a-fA-F:]+\])(?P<port>:\d{1,5})?", re.ASCII)


def table_path(campaign: str, seat: str) -> str:
    return f"/t/{campaign}/{seat}"


def invite_path(invite: str) -> str:
    return f"/join/{invite}"


def seat_path(token: str) -> str:
    return f"/seat/{token}"


class Addresses:
    """Its methods take a path as the routes spell it, such as those above."""

    def __init__(
        self, settings: Settings, tunnel: Callable[[], str] = str, home: Callable[[], str] = str
    ) -> None:
        """`tunnel` and `home` give the origins that the host has opened, or nothing."""
        self._tunnel, self._home = tunnel, home
        public = urlsplit(settings.public_url)
        self.prefix = public.path
        self.public_origin = f"{public.scheme}://{public.netloc.lower()}" if public.netloc else ""
        self._listens_everywhere = settings.host in EVERY_INTERFACE

    def path(self, path: str) -> str:
        """For a page's own links, forms, assets and socket."""
        return self.prefix + path

    def link(self, connection: HTTPConnection, path: str) -> str:
        """Absolute: from the public URL, or else from the address that the caller used."""
        return self.origin(connection) + self.path(path)

    def shared_link(self, connection: HTTPConnection, path: str) -> str:
        """A link for another device, to which `localhost` would mean itself."""
        if tunnel := self._tunnel():
            return tunnel + self.path(path)
        if (home := self._home()) and reach_of(self.origin(connection)) != Reach.ANYONE:
            return home + self.path(path)
        scheme, host, port = _requested(connection)
        is_local = not self.public_origin and self._listens_everywhere and is_this_machine(host)
        if is_local and (address := lan_address()):
            return f"{scheme}://{address}{port}{self.path(path)}"
        return self.link(connection, path)

    def origin(self, connection: HTTPConnection) -> str:
        asked = "{}://{}{}".format(*_requested(connection))
        return asked if asked == self._tunnel() else self.public_origin or asked


def _requested(connection: HTTPConnection) -> tuple[str, str, str]:
    """The scheme, the host and the `:port`. A `Host` header that is not one is ignored."""
    scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
    found = _AUTHORITY.fullmatch(connection.headers.get("host", ""))
    return (scheme, found["host"], found["port"] or "") if found else (scheme, "localhost", "")
