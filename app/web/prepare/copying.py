"""The page on which a GM copies things from another of their campaigns."""

from fastapi import APIRouter, Request, Response
from starlette.datastructures import FormData

from app.games import GAMES
from app.hosting.addresses import table_path
from app.live.room import Room
from app.referee.transfer.copying import Picks, copyable
from app.referee.validation import validated
from app.web.http import site
from app.web.http.access import gm_asking
from app.web.http.bodies import form_body
from app.web.http.signin import held_seats, unplayable_campaigns
from app.world.refusal import Missing, Refusal
from app.world.seats.seat import Seat

router = APIRouter(prefix="/t/{campaign}/{seat}")

MOST_BOXES = 30_000


@router.get("/copies")
async def choose(request: Request, source: str = "") -> Response:
    return await _page(request, source)


@router.post("/copies")
async def copy(request: Request, source: str = "") -> Response:
    room, seat = await gm_asking(request)
    ticked = await form_body(request, _ticked, MOST_BOXES)
    try:
        if source not in (others := await _others(request, room)):
            unplayable = await unplayable_campaigns(request)
            raise unplayable.get(source) or Missing("not-found", field="source")
        there, seat_there = others[source]
        await room.copy(seat, there, seat_there, await room.read(lambda: validated(Picks, ticked)))
    except Refusal as refusal:
        return await _page(request, source, refusal, ticked)
    return site.redirect(request, f"{table_path(room.id, seat.id)}?tab=prepare")


def _ticked(form: FormData) -> dict[str, object]:
    return {group: form.getlist(group) for group in Picks.model_fields}


async def _others(request: Request, room: Room) -> dict[str, tuple[Room, Seat]]:
    held = await held_seats(request)
    return {there.id: (there, seat) for there, seat in held if seat.is_gm and there is not room}


async def _page(
    request: Request, source: str, refusal: Refusal | None = None, ticked: object = None
) -> Response:
    room, seat = await gm_asking(request)
    others = {id: there.campaign for id, (there, _) in (await _others(request, room)).items()}
    chosen = others.get(source) or next(iter(others.values()), None)

    def draw() -> Response:
        return site.page(
            request,
            "prepare/copying.html",
            422 if refusal else 200,
            campaign=room.campaign,
            path=table_path(room.id, seat.id),
            others=others.values(),
            source=chosen,
            groups=copyable(chosen, GAMES[room.campaign.setup.game]) if chosen else {},
            refusal=refusal,
            ticked=ticked or {},
        )

    return await room.read(draw)
