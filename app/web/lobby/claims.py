"""Getting a seat back from a new device: ask by the invite, then wait for the GM's word."""

from fastapi import APIRouter, Request, Response

from app.hosting.addresses import invite_path
from app.live.room import Room
from app.referee.view.seat_view import View
from app.web.http.bodies import filled_in
from app.web.http.errors import status_of
from app.web.http.signin import enter, set_cookie
from app.web.http.site import charge_address, drawn_page, redirect, site_of
from app.web.lobby.seats import ListedSeat, from_the_door, listed
from app.world import limits
from app.world.refusal import Invalid, Unknown

router = APIRouter()

CLAIM_SECONDS = 24 * 3600
PENDING = 202
"""The waiting page asks for itself until it gets any other status."""


def claimable(seen: View) -> list[ListedSeat]:
    return [listed(seen.campaign, seat) for seat in seen.campaign.people if not seat.is_gm]


@router.get("/join/{invite}/again")
async def show_seats(request: Request, invite: str) -> Response:
    return await _seats(request, await site_of(request).rooms.by_invite(invite))


@router.post("/join/{invite}/again")
async def ask_for_seat(request: Request, invite: str) -> Response:
    seat = (await filled_in(request, "seat")).get("seat", "")
    room = await site_of(request).rooms.by_invite(invite)
    if seat not in (each.seat.id for each in claimable(await from_the_door(room))):
        return await _seats(request, room, Invalid("invalid.choice", field="seat"))
    response = redirect(request, f"/wait/{room.id}")
    if not await _has_asked(request, room, seat):
        charge_address(request, limits.ARRIVALS)
        token = await room.claim(seat, invite)
        set_cookie(request, response, _cookie(room.id), token, CLAIM_SECONDS)
    return response


@router.get("/wait/{campaign}")
async def wait_for_gm(request: Request, campaign: str) -> Response:
    token = request.cookies.get(_cookie(campaign))
    if token is None:
        raise Unknown("not-seated")
    room, credential = await site_of(request).rooms.look_up(token)
    if room.admits(credential):
        lacks = room.now.seat(credential.seat).archive_missing
        return await enter(request, token, "?drawer=seat-archive" if lacks else "")
    claim = room.campaign.claims.get(credential.claim or "")
    return await drawn_page(
        request,
        "lobby/waiting.html",
        PENDING if claim else 403,
        seen=await from_the_door(room),
        seat=room.campaign.seats[credential.seat],
        claim=claim,
    )


async def _has_asked(request: Request, room: Room, seat: str) -> bool:
    """Asking twice must not leave the GM two requests to judge."""
    try:
        _, credential = await site_of(request).rooms.look_up(
            request.cookies.get(_cookie(room.id), "")
        )
    except Unknown:
        return False
    return credential.seat == seat and credential.claim in room.campaign.claims


async def _seats(request: Request, room: Room, refusal: Invalid | None = None) -> Response:
    seen = await from_the_door(room)
    return await drawn_page(
        request,
        "lobby/claim.html",
        status_of(refusal) if refusal else 200,
        seen=seen,
        seats=claimable(seen),
        invite=invite_path(request.path_params["invite"]),
        refusal=refusal,
    )


def _cookie(campaign: str) -> str:
    return f"tablee_claim_{campaign}"
