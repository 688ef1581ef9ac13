"""What a seat can do now. A long list is worked out and sent a part at a time."""

from collections.abc import AsyncIterator, Callable, Iterator
from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, JsonValue

from app.i18n.language import Language
from app.referee.offers import Offer, OfferKind, each_offer
from app.referee.view.seat_view import View
from app.rules.game import Game
from app.rules.odds import Odds
from app.rules.proposal import Choice, Input, Widget
from app.web.api.replies import json_parts
from app.web.http.access import caller
from app.web.http.site import language_of
from app.world import limits
from app.world.caching.memo import by_identity
from app.world.entity import Json
from app.world.journal.change import value_at
from app.world.refusal import Missing, TooLarge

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


Wording = Callable[[tuple[Choice, ...]], list[ChoiceReply]]


@router.get("/campaigns/{id}/offers", response_model=list[OfferReply])
async def list_offers(
    request: Request, id: str, character: str | None = None, only: Literal["table"] | None = None
) -> Response:
    """Each `command` can be posted as it is. `only=table` leaves out the characters' actions."""
    room, seat = await caller(request, id)
    say = language_of(request)

    def begin() -> Iterator[str]:
        seen = room.now.seen_by(seat)
        if character and character not in seen.campaign.characters:
            raise Missing("not-found", field="character")
        if not (character or only):
            _check_size(seen)
        found = each_offer(seen, character or None, actions=not only)
        return json_parts(_replies(seen, found, say))

    async def sent(part: str) -> AsyncIterator[str]:
        while part:
            yield part
            part = await room.read_from_memory(lambda: next(parts, ""))

    parts = await room.read_from_memory(begin)
    first = await room.read_from_memory(lambda: next(parts))
    if first.endswith("]"):
        return Response(first, media_type="application/json")
    return StreamingResponse(sent(first), media_type="application/json")


def fractions(game: Game, odds: Odds | None) -> Fractions | None:
    if odds is None:
        return None
    outcomes = [each.name for each in odds.outcomes] or game.dice.outcomes
    return {outcome: str(odds.of(outcome)) for outcome in outcomes}


def _check_size(seen: View) -> None:
    own, at_hand = len(seen.mine), len(seen.campaign.at_hand)
    if own * at_hand > limits.OFFERED_PAIRS:
        raise TooLarge("too-many-offers", own=own, at_hand=at_hand, limit=limits.OFFERED_PAIRS)


def _replies(seen: View, offers: Iterator[Offer], say: Language) -> Iterator[OfferReply]:
    @by_identity(16)
    def worded(choices: tuple[Choice, ...]) -> list[ChoiceReply]:
        """A character's offers against each of its enemies share their lists."""
        return [ChoiceReply(value=each.value, label=say(each.label)) for each in choices]

    for offer in offers:
        proposal = offer.proposal
        values = proposal.command.model_dump(mode="json")
        yield OfferReply(
            label=say(proposal.label),
            hint=say(proposal.hint) if proposal.hint else None,
            kind=offer.kind,
            rule=proposal.rule,
            odds=fractions(seen.game, offer.odds),
            command=offer.postable.to_json(),
            fields=[_field(input, values, say, worded) for input in proposal.inputs],
        )


def _field(input: Input, values: Json, say: Language, worded: Wording) -> FieldReply:
    return FieldReply(
        name=input.name,
        label=say(input.label),
        widget=input.widget,
        choices=worded(input.choices),
        most=input.most,
        default=value_at(values, tuple(input.name.split(".", 2))),
    )
