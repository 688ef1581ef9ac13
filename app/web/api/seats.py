"""Opening a campaign, and letting people in."""

from functools import partial

from fastapi import APIRouter, Request
from pydantic import BaseModel

from app.hosting.addresses import invite_path, seat_path
from app.live.room import Room
from app.referee.transfer.copying import Picks
from app.referee.validation import validated
from app.web.api.openapi import ANYONE, takes
from app.web.files.archives import NoFields, import_archive, what_it_lacks
from app.web.files.receiving import takes_a_file
from app.web.http.access import caller, gm_asking, gm_room, is_guest
from app.web.http.bodies import json_body
from app.web.http.site import language_of, site_of
from app.web.lobby.forms import NewCampaign, Newcomer
from app.web.table.routes.shared_screen import new_screen_path
from app.world.entity import Id, Model
from app.world.seats.seat import Seat

router = APIRouter(tags=["seats"])


class SeatReply(BaseModel):
    campaign: str
    seat: str
    token: str
    seat_url: str


class InviteReply(BaseModel):
    invite: str
    invite_url: str


class ScreenReply(BaseModel):
    screen_url: str


class CampaignReply(InviteReply, SeatReply):
    id: str


class ImportReply(CampaignReply):
    warnings: list[str]
    """What the archive left out."""


class Crossing(Model):
    character: Id
    token: Id
    """Of the caller's seat in the other campaign."""


class Copying(Picks):
    token: Id
    """Of the GM's seat in the campaign to copy from."""


class CopyingReply(BaseModel):
    seq: int


class CrossingReply(BaseModel):
    campaign: str
    character: str


@router.post("/campaigns", openapi_extra=takes(NewCampaign))
async def create_campaign(request: Request) -> CampaignReply:
    """Takes the host key as its bearer token, and replies with the GM's seat."""
    guest = await is_guest(request)
    new = await json_body(request, partial(validated, NewCampaign))
    return _opened(request, *await new.open(request, guest))


@router.post("/campaigns/import", openapi_extra=takes_a_file(NoFields))
async def import_campaign(request: Request) -> ImportReply:
    """The same, from an archive. Its other seats are there to be claimed."""
    room, token = await import_archive(request, await is_guest(request))
    warnings = list(map(language_of(request), what_it_lacks(room.campaign)))
    return ImportReply(**dict(_opened(request, room, token)), warnings=warnings)


@router.post("/join", openapi_extra=takes(Newcomer) | ANYONE)
async def join(request: Request) -> SeatReply:
    newcomer = await json_body(request, partial(validated, Newcomer))
    return _seat(request, *await newcomer.join(request))


@router.post("/campaigns/{id}/seat/renew")
async def renew_links(request: Request, id: str) -> SeatReply:
    """Ends every link, token and socket of the caller's seat, and replies with its new one."""
    room, seat = await caller(request, id)
    return _seat(request, room, seat, await room.renew_links(seat))


@router.get("/campaigns/{id}/invite")
async def read_invite(request: Request, id: str) -> InviteReply:
    return _invite(request, await gm_room(request, id))


@router.post("/campaigns/{id}/invite")
async def renew_invite(request: Request, id: str) -> InviteReply:
    """The old invite stops working. Those who came by it keep their seats."""
    room = await gm_room(request, id)
    await room.renew_invite()
    return _invite(request, room)


@router.post("/campaigns/{id}/screen")
async def link_shared_screen(request: Request, id: str) -> ScreenReply:
    """A new link for a TV. `screen.close` ends them all."""
    path = await new_screen_path(request, await gm_room(request, id))
    return ScreenReply(screen_url=site_of(request).addresses.link(request, path))


@router.post("/campaigns/{id}/crossings", openapi_extra=takes(Crossing))
async def send_character(request: Request, id: str) -> CrossingReply:
    """Moves a character that has a passport to another campaign. It cannot be undone."""
    room, seat = await caller(request, id)
    crossing = await json_body(request, partial(validated, Crossing))
    there, seat_there = await site_of(request).rooms.by_token(crossing.token)
    character = await room.send(seat, crossing.character, there, seat_there)
    return CrossingReply(campaign=there.id, character=character)


@router.post("/campaigns/{id}/copies", openapi_extra=takes(Copying))
async def copy_from_another(request: Request, id: str) -> CopyingReply:
    room, seat = await gm_asking(request)
    copying = await json_body(request, partial(validated, Copying))
    source, seat_there = await site_of(request).rooms.by_token(copying.token)
    picks = Picks(**copying.model_dump(exclude={"token"}))
    return CopyingReply(seq=await room.copy(seat, source, seat_there, picks))


def _opened(request: Request, room: Room, token: str) -> CampaignReply:
    seat = _seat(request, room, room.campaign.gm, token)
    return CampaignReply(id=room.id, **dict(seat), **dict(_invite(request, room)))


def _seat(request: Request, room: Room, seat: Seat, token: str) -> SeatReply:
    link = site_of(request).addresses.link(request, seat_path(token))
    return SeatReply(campaign=room.id, seat=seat.id, token=token, seat_url=link)


def _invite(request: Request, room: Room) -> InviteReply:
    link = site_of(request).addresses.link(request, invite_path(room.invite))
    return InviteReply(invite=room.invite, invite_url=link)
