"""Who a browser is. It has one cookie for each seat, so it can hold several."""

import hmac
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from urllib.parse import urlsplit

from fastapi import Response
from starlette.requests import HTTPConnection

from app.hosting.addresses import table_path
from app.live.room import Room
from app.store.rows.credentials import digest
from app.web.http.middleware import check_while_reading
from app.web.http.rates import address_of
from app.web.http.site import charge_seat, redirect, site_of
from app.world import limits
from app.world.refusal import Damaged, Forbidden, Unknown, Unplayable
from app.world.seats.seat import Seat

HOST_COOKIE = "tablee_host"
SEAT_COOKIE = "tablee_seat_"
PROOF_COOKIE = "tablee_proof"
OUR_HEADERS = ("hx-request", "idempotency-key", "x-requested-with")
COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow."""


async def seated(
    connection: HTTPConnection, rate: limits.Rate = limits.SEAT_REQUESTS
) -> tuple[Room, Seat]:
    """The `{campaign}` and `{seat}` of a request's or a socket's path, if the browser holds them.

    Raises `Unknown` if it does not, and `Forbidden` if another site is speaking in its name.
    """
    check_same_origin(connection)
    asked = connection.path_params["campaign"], connection.path_params["seat"]
    token = connection.cookies.get(_seat_cookie(*asked))
    if token is None:
        raise Unknown("not-seated")
    room, seat = await site_of(connection).rooms.by_token(token)
    if (room.id, seat.id) != asked:
        raise Unknown("not-seated")
    let_in(connection, room, seat, rate)
    return room, seat


def let_in(connection: HTTPConnection, room: Room, seat: Seat, rate: limits.Rate) -> None:
    """For as long as the link that it came by works. Raises `TooMany`."""
    charge_seat(connection, room, seat, rate)
    check_while_reading(connection, lambda: room.now.still_seated(seat))


async def held_seats(connection: HTTPConnection) -> list[tuple[Room, Seat]]:
    """Every seat that this browser can sit in now, by the name of its campaign."""
    held = []
    for _, token in _seat_tokens(connection):
        with suppress(Unknown, Damaged, Unplayable):  # One campaign must not hide the others.
            held.append(await site_of(connection).rooms.by_token(token))
    return sorted(held, key=lambda pair: (pair[0].campaign.setup.name.casefold(), pair[0].id))


async def unplayable_campaigns(connection: HTTPConnection) -> dict[str, Unplayable]:
    """Those where this browser has a seat that `held_seats` leaves out, by id, and why."""
    found = {}
    for campaign, token in _seat_tokens(connection):
        with suppress(Unknown, Damaged):
            try:
                await site_of(connection).rooms.look_up(token)
            except Unplayable as refusal:
                found[campaign] = copy(refusal)  # Its traceback would hold `found`.
    return found


async def enter(connection: HTTPConnection, token: str, query: str = "") -> Response:
    """Signs the browser in and sends it to the table. Raises `Unknown` for a dead token."""
    room, seat = await site_of(connection).rooms.by_token(token)
    response = redirect(connection, table_path(room.id, seat.id) + query)
    sign_in(connection, response, room, seat, token)
    return response


def sign_in(
    connection: HTTPConnection, response: Response, room: Room, seat: Seat, token: str
) -> None:
    set_cookie(connection, response, _seat_cookie(room.id, seat.id), token)


def check_host_key(connection: HTTPConnection, key: str) -> None:
    """Raises `Unknown`, or after too many wrong ones `TooMany`, even for the right one."""
    site, address = site_of(connection), address_of(connection)
    site.rates.check(limits.WRONG_KEYS, address)
    if not hmac.compare_digest(digest(key), digest(site.host_key)):
        site.rates.borrow(limits.WRONG_KEYS, address)
        raise Unknown("bad-host-key")


def is_host(connection: HTTPConnection) -> bool:
    shown = connection.cookies.get(HOST_COOKIE, "")
    return hmac.compare_digest(digest(shown), digest(host_pass(connection)))


def host_pass(connection: HTTPConnection) -> str:
    """What the host's cookie holds: a new key voids it, and the API does not take it."""
    return digest(site_of(connection).host_key)


def check_same_origin(connection: HTTPConnection) -> None:
    """Raises `Forbidden` for a post or a socket that another site's page set off."""
    if connection.scope.get("method") in ("GET", "HEAD"):
        return
    if not _is_same_origin(connection):
        raise Forbidden("cross-site")


def set_cookie(
    connection: HTTPConnection,
    response: Response,
    name: str,
    value: str,
    seconds: int = COOKIE_SECONDS,
) -> None:
    addresses = site_of(connection).addresses
    response.set_cookie(
        name,
        value,
        max_age=seconds,
        path=addresses.prefix or "/",
        secure=addresses.origin(connection).startswith("https:"),
        httponly=True,
        samesite="lax",
    )


def _is_same_origin(connection: HTTPConnection) -> bool:
    if connection.headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
        return False
    # Over plain HTTP, browsers send only `Origin`. What sends neither is no browser.
    origin = connection.headers.get("origin")
    if origin == "null":
        return _is_vouched_for(connection)
    if origin is None or origin == site_of(connection).addresses.public_origin:
        return True
    try:
        return urlsplit(origin).netloc == connection.headers.get("host")
    except ValueError:
        return False


def _is_vouched_for(connection: HTTPConnection) -> bool:
    """A page that sends no referrer may name no origin either, so ours prove it some other way.

    No other site can add a header to a request, or read the cookie that static/js/posting.js sets.
    """
    headers, proof = connection.headers, connection.cookies.get(PROOF_COOKIE)
    return (
        headers.get("sec-fetch-site") == "same-origin"
        or any(name in headers for name in OUR_HEADERS)
        or (bool(proof) and proof == connection.query_params.get("proof"))
    )


def _seat_cookie(campaign: str, seat: str) -> str:
    return f"{SEAT_COOKIE}{campaign}_{seat}"


def _seat_tokens(connection: HTTPConnection) -> Iterator[tuple[str, str]]:
    """Each with the id of its campaign."""
    for name, token in connection.cookies.items():
        if name.startswith(SEAT_COOKIE):
            yield name.removeprefix(SEAT_COOKIE).partition("_")[0], token
