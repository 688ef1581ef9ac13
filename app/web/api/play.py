"""What a seat can do, at what odds, and doing it."""

from typing import Annotated

from fastapi import APIRouter, Header, Request, Response
from pydantic import BaseModel, JsonValue

from app.games import GAMES
from app.live.room import Room
from app.referee.catalogue import parse_command
from app.referee.offers import Offer, OfferKind, odds_for, offers
from app.referee.view import View, view
from app.rules.command import Command
from app.rules.game import Game
from app.rules.odds import Odds
from app.rules.proposal import Input, Widget
from app.web.api.access import caller
from app.web.api.openapi import takes
from app.web.api.replies import json_list
from app.web.bodies import json_body
from app.web.language import Language
from app.web.site import language_of
from app.world.change import value_at
from app.world.entity import Json
from app.world.refusal import Missing

router = APIRouter(tags=["play"])

Fractions = dict[str, str]


class ChoiceReply(BaseModel):
    value: str | int
    label: str


class FieldReply(BaseModel):
    """A field of the command that may be changed. A dot in its name goes one level down."""

    name: str
    label: str
    widget: Widget
    choices: list[ChoiceReply]
    most: int | None
    default: JsonValue


class OfferReply(BaseModel):
    label: str
    hint: str | None
    kind: OfferKind
    rule: str
    odds: Fractions | None
    command: Json
    fields: list[FieldReply]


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


@router.get("/campaigns/{id}/offers", response_model=list[OfferReply])
async def list_offers(request: Request, id: str, character: str | None = None) -> Response:
    """Each `command` can be posted as it is."""
    room, seat = await caller(request, id)
    say = language_of(request)

    def listed() -> Response:
        seen = view(room.campaign, seat)
        if character and character not in seen.campaign.characters:
            raise Missing("not-found", field="character")
        return json_list(_offer(seen, offer, say) for offer in offers(seen, character or None))

    return await room.read(listed)


@router.post("/campaigns/{id}/odds", openapi_extra=takes(Command))
async def work_out_odds(request: Request, id: str) -> Fractions | None:
    """Changes nothing. Null for a command that has no odds."""
    room, seat = await caller(request, id)
    command = await _command(request, room)

    def odds() -> Fractions | None:
        now = room.now
        seen = view(now.campaign, now.still_seated(seat))
        return _fractions(seen.game, odds_for(seen, command))

    return await room.read(odds)


async def _command(request: Request, room: Room) -> Command:
    return parse_command(GAMES[room.campaign.setup.game], await json_body(request))


def _offer(seen: View, offer: Offer, say: Language) -> OfferReply:
    proposal = offer.proposal
    values = proposal.command.model_dump(mode="json")
    return OfferReply(
        label=say(proposal.label),
        hint=say(proposal.hint) if proposal.hint else None,
        kind=offer.kind,
        rule=proposal.rule,
        odds=_fractions(seen.game, offer.odds),
        command=proposal.command.to_json(),
        fields=[_field(input, values, say) for input in proposal.inputs],
    )


def _field(input: Input, values: Json, say: Language) -> FieldReply:
    return FieldReply(
        name=input.name,
        label=say(input.label),
        widget=input.widget,
        choices=[ChoiceReply(value=c.value, label=say(c.label)) for c in input.choices],
        most=input.most,
        default=value_at(values, tuple(input.name.split(".", 1))),
    )


def _fractions(game: Game, odds: Odds | None) -> Fractions | None:
    return {outcome: str(odds.of(outcome)) for outcome in game.outcomes} if odds else None
