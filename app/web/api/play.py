"""Sending a command, and asking for its odds."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Header, Request
from pydantic import BaseModel

from app.games import GAMES
from app.live.room import Room
from app.referee.areas import victim_odds_for
from app.referee.command_registry import parse_command
from app.referee.offers import odds_for
from app.rules.command import Command
from app.web.api.offers import Fractions, fractions
from app.web.api.openapi import takes
from app.web.http.access import caller
from app.web.http.bodies import json_body
from app.web.http.site import language_of

router = APIRouter(tags=["play"])


class Committed(BaseModel):
    seq: int


@router.post("/campaigns/{id}/commands", openapi_extra=takes(Command))
async def send_command(
    request: Request, id: str, idempotency_key: Annotated[str | None, Header()] = None
) -> Committed:
    """Replies after the commit. A repeated key gets the first reply, and has no second effect."""
    room, seat = await caller(request, id)
    command = await _command(request, room)
    return Committed(seq=await room.submit(seat, command, idempotency_key, language_of(request)))


@router.post("/campaigns/{id}/odds", openapi_extra=takes(Command))
async def work_out_odds(request: Request, id: str, victim: str | None = None) -> Fractions | None:
    """Changes nothing. Null for a command that has no odds. An area has some for each `victim`."""
    room, seat = await caller(request, id)
    command = await _command(request, room)

    def odds() -> Fractions | None:
        seen = room.now.seen_by(seat)
        found = victim_odds_for(seen, command, victim) if victim else odds_for(seen, command)
        return fractions(seen.game, found)

    return await room.read(odds)


async def _command(request: Request, room: Room) -> Command:
    return await json_body(request, partial(parse_command, GAMES[room.campaign.setup.game]))
