"""What every route works with, and the replies that all pages share."""

import re
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field

from anyio import CapacityLimiter
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.requests import HTTPConnection

from app.hosting.addresses import Addresses
from app.hosting.home_network import HomeNetwork
from app.hosting.listeners import Listeners
from app.hosting.tunnel.cloudflared import Tunnel
from app.i18n.language import Language, negotiate
from app.live.admin.campaigns import CampaignAdmin
from app.live.room import Room
from app.live.rooms import Rooms
from app.live.workers.pool import in_worker
from app.web.http.rates import Rates, address_of
from app.web.rendering.assets import Assets
from app.web.rendering.templates import Templates
from app.web.rendering.tile_cache import TileCache
from app.world import limits
from app.world.seats.seat import Seat
from app.world.user_input.search import folded

LANGUAGE_COOKIE = "tablee_language"
_LANGUAGE = "tablee.language"


@dataclass(frozen=True, slots=True)
class Site:
    rooms: Rooms
    admin: CampaignAdmin
    rates: Rates
    listeners: Listeners
    tunnel: Tunnel
    home_network: HomeNetwork
    addresses: Addresses
    assets: Assets
    templates: Templates
    host_key: str
    sockets: Counter[Hashable] = field(default_factory=Counter)
    """How many are open: for each seat, for each campaign, and under None, in all."""
    tiles: TileCache = field(default_factory=TileCache)
    workers: CapacityLimiter = field(default_factory=lambda: CapacityLimiter(2))
    """How many uploads are read at once. A huge picture takes a gigabyte or more."""


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def charge_seat(connection: HTTPConnection, room: Room, seat: Seat, rate: limits.Rate) -> None:
    """Raises `TooMany`. However the players flood their table, its GM can still remove them."""
    rates = site_of(connection).rates
    rates.spend(rate, (room.id, seat.id))
    if rate is limits.SEAT_REQUESTS and not seat.is_gm:
        rates.spend(limits.TABLE_REQUESTS, room.id)


def charge_address(connection: HTTPConnection, rate: limits.Rate) -> None:
    """Raises `TooMany`."""
    site_of(connection).rates.spend(rate, address_of(connection))


async def count_visit(connection: HTTPConnection) -> None:
    """A dependency of the routes that need no seat."""
    charge_address(connection, limits.VISITS)


def language_of(connection: HTTPConnection) -> Language:
    """The switch outranks the browser, except in the API, which reads no cookie."""
    if _LANGUAGE not in connection.scope:
        chosen = None if is_api(connection) else connection.cookies.get(LANGUAGE_COOKIE)
        asked = connection.headers.get("accept-language", "")
        connection.scope[_LANGUAGE] = negotiate(asked, chosen)
    language: Language = connection.scope[_LANGUAGE]
    return language


def is_api(connection: HTTPConnection) -> bool:
    return f"{connection.scope['path']}/".startswith("/api/")


def page(
    connection: HTTPConnection, template: str, status: int = 200, /, **context: object
) -> HTMLResponse:
    """A template in the reader's language. It gets `here`, the path that was asked for."""
    context = {"here": connection.scope["path"], **context}
    html = site_of(connection).templates.render(language_of(connection), template, **context)
    return HTMLResponse(html, status)


async def drawn_page(
    connection: HTTPConnection, template: str, status: int = 200, /, **context: object
) -> HTMLResponse:
    """The same, by a worker."""
    return await in_worker(lambda: page(connection, template, status, **context))


def redirect(connection: HTTPConnection, path: str) -> RedirectResponse:
    return RedirectResponse(site_of(connection).addresses.path(path), 303)


def attachment(name: str, extension: str) -> dict[str, str]:
    """The header that saves a reply as a file. Only the name's letters and digits go into it."""
    plain = "-".join(re.findall("[a-z0-9]+", folded(name)))
    return {"Content-Disposition": f'attachment; filename="{plain}.{extension}"'}
