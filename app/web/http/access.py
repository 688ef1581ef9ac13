"""Who is calling."""

from fastapi import Request
from starlette.requests import HTTPConnection

from app.live.room import Room
from app.web.http.signin import check_host_key, let_in, seated
from app.web.http.site import is_api, site_of
from app.world import limits
from app.world.refusal import Forbidden, Missing, Unknown
from app.world.seats.seat import Seat


async def caller(
    connection: HTTPConnection, campaign: str, rate: limits.Rate = limits.SEAT_REQUESTS
) -> tuple[Room, Seat]:
    """Raises `Unknown` without a live token, and `Missing` for one of another campaign."""
    room, seat = await site_of(connection).rooms.by_token(_bearer(connection))
    if room.id != campaign:
        raise Missing("not-found")
    let_in(connection, room, seat, rate)
    return room, seat


async def gm_room(connection: HTTPConnection, campaign: str) -> Room:
    room, seat = await caller(connection, campaign)
    if not seat.is_gm:
        raise Forbidden("gm-only")
    return room


async def is_guest(connection: HTTPConnection) -> bool:
    """False for the host. Raises `Unknown` for anyone else, unless the host lets them create."""
    if (
        "authorization" not in connection.headers
        and (await site_of(connection).admin.policy()).open
    ):
        return True
    check_host_key(connection, _bearer(connection))
    return False


def _bearer(connection: HTTPConnection) -> str:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Unknown("no-token")
    # Headers come decoded as Latin-1, and a host may have chosen a key with accents.
    return token.strip().encode("latin-1").decode(errors="replace")


async def asker(request: Request, rate: limits.Rate = limits.SEAT_REQUESTS) -> tuple[Room, Seat]:
    """The same routes serve a page, by its cookie, and a program, by its token."""
    if is_api(request):
        return await caller(request, request.path_params["id"], rate)
    return await seated(request, rate)


async def gm_asking(
    request: Request, rate: limits.Rate = limits.SEAT_REQUESTS
) -> tuple[Room, Seat]:
    room, seat = await asker(request, rate)
    if not seat.is_gm:
        raise Forbidden("gm-only")
    return room, seat
