"""The same routes serve a page, by its cookie, and a program, by its token."""

from fastapi import Request

from app.live.room import Room
from app.web.api.access import caller
from app.web.signin import seated
from app.web.site import is_api
from app.world import limits
from app.world.refusal import Forbidden
from app.world.seats.seat import Seat


async def asker(request: Request, rate: limits.Rate = limits.SEAT_REQUESTS) -> tuple[Room, Seat]:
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
