"""The invite page: one form, and the newcomer is at the table."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response

from app.live.room import Room
from app.live.snapshot import Snapshot
from app.referee.commands.seats.seating import PickCharacter
from app.referee.validation import validated
from app.web.http.bodies import filled_in
from app.web.http.errors import status_of
from app.web.http.signin import enter
from app.web.http.site import drawn_page, site_of
from app.web.lobby.claims import claimable
from app.web.lobby.forms import Newcomer
from app.web.lobby.seats import from_the_door, listed_seats
from app.world import limits
from app.world.character import Character
from app.world.refusal import Conflict, Refusal
from app.world.seats.seat import Seat

router = APIRouter()


@router.get("/join/{invite}")
async def show_invite(request: Request, invite: str) -> Response:
    return await _invite(request, await site_of(request).rooms.by_invite(invite), {})


@router.post("/join/{invite}")
async def take_seat(request: Request, invite: str) -> Response:
    typed = await filled_in(request, "name", "role", "hero")
    room = await site_of(request).rooms.by_invite(invite)
    fields = {name: value for name, value in typed.items() if name != "hero"}

    def check_name(now: Snapshot) -> None:
        if namesakes := _namesakes(now, typed.get("name", "")):
            raise Conflict("name-seated", field="name", seat=namesakes[0].name)

    try:
        check_name(room.now)  # Before the address is charged, and again for a double tap.
        newcomer = validated(Newcomer, {"invite": invite, **fields})
        _, seat, token = await newcomer.join(request, check_name)
    except Refusal as refusal:
        return await _invite(request, room, typed, refusal)
    if "hero" in typed:
        # Someone was quicker, or they came to watch: they still sit down, and can pick later.
        with suppress(Refusal):
            await room.submit(seat, validated(PickCharacter, {"character": typed["hero"]}))
    return await enter(request, token)


def _namesakes(now: Snapshot, name: str) -> list[Seat]:
    """Whoever types a name that is seated is most likely that person, on another device."""
    if len(name := name.strip()) > limits.NAME_LENGTH:  # Not yet checked: it may be a megabyte.
        return []
    return [seat for seat in now.campaign.people if seat.goes_by(name)]


async def _invite(
    request: Request, room: Room, typed: dict[str, str], refusal: Refusal | None = None
) -> Response:
    seen, namesakes = await from_the_door(room), _namesakes(room.now, typed.get("name", ""))

    def is_free(character: Character) -> bool:
        return character.is_hero and not seen.campaign.seated(character.player)

    return await drawn_page(
        request,
        "lobby/invite.html",
        status_of(refusal) if refusal else 200,
        seen=seen,
        heroes=[] if seen.game.solo else list(filter(is_free, seen.campaign.characters.values())),
        seats=await listed_seats(request, room.id),
        can_claim=bool(claimable(seen)),
        namesakes=[listed for listed in claimable(seen) if listed.seat in namesakes],
        typed=typed,
        refusal=refusal,
    )
