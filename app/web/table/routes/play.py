"""The table page, and what it posts."""

import json
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Header, Query, Request, Response, WebSocket
from fastapi.responses import JSONResponse
from starlette.datastructures import FormData
from starlette.exceptions import HTTPException

from app.games import GAMES
from app.hosting.addresses import seat_path, table_path
from app.live.room import Room
from app.referee.areas import awaiting_aim, may_await_aim
from app.referee.command_registry import parse_command
from app.rules.command import Command
from app.web.http import site
from app.web.http.bodies import filled_in, form_body
from app.web.http.errors import http_refusal, status_of
from app.web.http.signin import held_seats, seated, unplayable_campaigns
from app.web.journal.column import JournalColumn
from app.web.page.focus import Focus
from app.web.page.forms import command_body
from app.web.page.live import Live
from app.web.page.page import Page
from app.web.table.routes.socket import serve_page
from app.web.table.routes.stale_edits import check_untouched
from app.world.refusal import AgainstRule, Forbidden, Missing, NeedsRewind, NoRoom, Refusal
from app.world.seats.seat import Seat

router = APIRouter(prefix="/t/{campaign}/{seat}")
Seq = Annotated[int, Query(ge=0, le=2**31)]


@router.get("")
async def table(request: Request) -> Response:
    room, seat = await seated(request)
    page = _page(request, room, seat)
    return await room.read(lambda: site.page(request, "table/table.html", page=page))


@router.get("/journal")
async def earlier_items(request: Request, before: Seq) -> Response:
    room, seat = await seated(request)
    page = _page(request, room, seat)
    return await room.read(
        lambda: site.page(
            request, "journal/stretch.html", page=page, stretch=JournalColumn(page).stretch(before)
        )
    )


@router.websocket("/socket")
async def socket(socket: WebSocket, after: Seq = 0) -> None:
    await serve_page(socket, after)


@router.post("/commands")
async def command(request: Request, since: Annotated[int | None, Header()] = None) -> Response:
    """What the command did arrives by the socket. A refusal is told here.

    An area that has no aim is sent back, for the page to aim it, whichever button it came from.
    """
    is_gm, seq = False, 0
    try:
        room, seat = await seated(request)
        is_gm, seq = seat.is_gm, room.campaign.seq
        parsed = await form_body(request, partial(_command_of, room))
        if area := await _awaiting_aim(room, seat, parsed):
            return JSONResponse({"aiming": json.dumps(area.to_json())})
        key = request.headers.get("idempotency-key")
        check = partial(check_untouched, seat, parsed, since)
        seq = await room.submit(seat, parsed, key, site.language_of(request), check)
    except Refusal as refusal:
        return _refused(request, refusal, is_gm, seq)
    except HTTPException as error:
        return _refused(request, http_refusal(error), is_gm, seq)
    return JSONResponse({"seq": seq})


@router.post("/invite")
async def renew_invite(request: Request) -> Response:
    room, seat = await seated(request)
    if not seat.is_gm:
        raise Forbidden("gm-only")
    await room.renew_invite()
    return Response(status_code=204)


@router.post("/link")
async def personal_link(request: Request) -> Response:
    room, seat = await seated(request)
    path = seat_path(await room.new_token(seat))
    link = site.site_of(request).addresses.shared_link(request, path)
    return await site.drawn_page(request, "table/links/personal_link.html", link=link)


@router.post("/crossings")
async def send_character(request: Request) -> Response:
    """`to` is the path of another table at which this browser has a seat."""
    room, seat = await seated(request)
    form = await filled_in(request, "character", "to")
    for there, seat_there in await held_seats(request):
        if (path := table_path(there.id, seat_there.id)) == form.get("to"):
            character = await room.send(seat, form.get("character", ""), there, seat_there)
            return site.redirect(request, f"{path}?tab=sheets&character={character}")
    for campaign, refusal in (await unplayable_campaigns(request)).items():
        if form.get("to", "").startswith(table_path(campaign, "")):
            raise refusal
    raise Missing("not-found", field="to")


def _command_of(room: Room, form: FormData) -> Command:
    fields = ((name, str(value)) for name, value in form.multi_items())
    return parse_command(GAMES[room.campaign.setup.game], command_body(fields))


async def _awaiting_aim(room: Room, seat: Seat, command: Command) -> Command | None:
    if not may_await_aim(command):
        return None
    return await room.read(lambda: awaiting_aim(room.now.seen_by(seat), command))


def _page(request: Request, room: Room, seat: Seat) -> Page:
    return Page(Live(request, room, room.now, seat), Focus.read(dict(request.query_params)))


def _refused(request: Request, refusal: Refusal, is_gm: bool, seq: int) -> Response:
    """`insist` is the field that would let the command through, and the label of its button."""
    language = site.language_of(request)
    reply: dict[str, object] = {"message": language(refusal.text), "field": refusal.field}
    reply["code"] = refusal.code
    for kind, field in ((AgainstRule, "override"), (NeedsRewind, "rewind")):
        if is_gm and isinstance(refusal, kind):
            reply["insist"] = {"field": field, "label": language.translate(f"table.insist.{field}")}
    if isinstance(refusal, NoRoom):
        reply["insist"] = {"field": "overflow", "label": language(refusal.remedy)}
    if refusal.code == "stale-edit":
        reply["current"] = refusal.text.params["value"]
        reply["since"] = seq
    return JSONResponse(reply, status_of(refusal))
