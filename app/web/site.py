"""What every route works with, and the replies that all pages share."""

from dataclasses import dataclass, field

from anyio import CapacityLimiter
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.requests import HTTPConnection

from app.live.rooms import Rooms
from app.web.addresses import Addresses
from app.web.assets import Assets
from app.web.language import Language, negotiate
from app.web.pictures.tiles import Tiles
from app.web.templates import Templates

LANGUAGE_COOKIE = "tablee_language"


@dataclass(frozen=True, slots=True)
class Site:
    rooms: Rooms
    addresses: Addresses
    assets: Assets
    templates: Templates
    host_key: str
    tiles: Tiles = field(default_factory=Tiles)
    workers: CapacityLimiter = field(default_factory=lambda: CapacityLimiter(2))
    """How many uploads are read at once. A huge picture takes a gigabyte or more."""


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def language_of(connection: HTTPConnection) -> Language:
    """The switch outranks the browser, except in the API, which reads no cookie."""
    chosen = None if is_api(connection) else connection.cookies.get(LANGUAGE_COOKIE)
    return negotiate(connection.headers.get("accept-language", ""), chosen)


def is_api(connection: HTTPConnection) -> bool:
    return f"{connection.scope['path']}/".startswith("/api/")


def page(
    connection: HTTPConnection, template: str, status: int = 200, /, **context: object
) -> HTMLResponse:
    """A template in the reader's language. It gets `here`, the path that was asked for."""
    context = {"here": connection.scope["path"], **context}
    html = site_of(connection).templates.render(language_of(connection), template, **context)
    return HTMLResponse(html, status)


def redirect(connection: HTTPConnection, path: str) -> RedirectResponse:
    return RedirectResponse(site_of(connection).addresses.path(path), 303)
