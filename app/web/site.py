"""What every route works with, and the replies that all pages share."""

from dataclasses import dataclass

from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.requests import HTTPConnection

from app.live.rooms import Rooms
from app.web.addresses import Addresses
from app.web.assets import Assets
from app.web.language import Language, negotiate
from app.web.templates import Templates

LANGUAGE_COOKIE = "tablee_language"


@dataclass(frozen=True, slots=True)
class Site:
    rooms: Rooms
    addresses: Addresses
    assets: Assets
    templates: Templates
    host_key: str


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
