"""What every command on a card begins with: whether the seat may touch it, and whether it fits."""

import math
from typing import Annotated, ClassVar

from pydantic import Field

from app.referee.view.cards import as_known
from app.referee.view.seat_view import cast_of
from app.referee.view.viewer import hidden_from
from app.rules.card_rules import Load, measure
from app.rules.cards.moving import discard, exceeded_load, named, relocate
from app.rules.command import Access, Command, Doer
from app.rules.draft import Draft
from app.rules.game import game_of
from app.world.campaign import Campaign
from app.world.cards.card import Card, Pile, PileKind, Place, Spot
from app.world.character import Character
from app.world.entity import MAX_COUNT, Id
from app.world.refusal import Conflict, Forbidden, Invalid, Missing, NoRoom, WouldLose
from app.world.text import Param, Text

Quantity = Annotated[int, Field(ge=1, le=MAX_COUNT)]


class OnCard(Command):
    """A command about one card. A player handles those of their own characters."""

    access = Access.PLAYER
    shared: ClassVar[tuple[Place, ...]] = ()
    """The places, other than their own characters', in which a player may take hold of it."""

    card: Id
    moved: int | None = None
    """The card's own `moved`, as the sender saw it. If the card has moved since, the command gets
    `card-gone` or `card-taken`.
    """

    def find(self, draft: Draft) -> Card:
        """A card that is out of sight gets the same answer as one that never was."""
        campaign, seat = draft.campaign, draft.seat
        backs = (card for card in campaign.cards.values() if card.face_down == self.card)
        card = campaign.cards.get(self.card) or next(backs, None)
        known = card and as_known(campaign, game_of(draft), seat, card)
        if not (card and known) or card.owner in hidden_from(campaign, seat):
            raise Conflict("card-gone")
        if not seat.is_gm and self.card not in (known.id, known.face_down):
            raise Conflict("card-gone")
        holder = campaign.characters.get(card.holder)
        if card.waits_for and not (seat.is_gm or is_own(draft, card.waits_for)):
            raise Conflict("card-waits")
        allowed = seat.is_gm or card.place in self.shared or is_own(draft, card.holder)
        if allowed and self.moved in (None, known.moved):
            return card
        raise Conflict("card-taken", name=holder.named) if holder else Conflict("card-gone")


def is_own(draft: Draft, holder: str) -> bool:
    campaign, seat = draft.campaign, draft.seat
    return holder in campaign.characters and (
        seat.is_gm or campaign.controller(holder).id == seat.id
    )


def own_cast(draft: Draft) -> list[str]:
    """Those whom the seat plays, any of whom can reach into the stash."""
    return [one.id for one in cast_of(draft.campaign, draft.seat.id)]


def handing_over(draft: Draft, giver: str, receiver: str) -> list[Doer]:
    """Either may be the stash. Of a seat's own two, one can take from the other who has fallen."""
    taking = [Doer(receiver, target=giver)] if is_own(draft, receiver) else []
    if giver in draft.campaign.characters:
        return [Doer(giver, target=receiver), *taking]
    return taking or [Doer(one, target=receiver) for one in own_cast(draft)]


def own_character(draft: Draft, id: str) -> Character:
    one = draft.character(id)
    if not is_own(draft, id):
        raise Forbidden("not-yours", name=one.named)
    return one


def pile_of(draft: Draft, id: str, kind: PileKind | None = None) -> Pile:
    pile = draft.find(draft.campaign.piles, id)
    if pile.hidden and not draft.seat.is_gm:
        raise Missing("not-found")
    if kind not in (None, pile.kind):
        raise Invalid("invalid.choice", field="pile")
    return pile


def check_quantity(card: Card, quantity: int | None) -> None:
    if (quantity or 0) > card.quantity:
        raise Conflict("too-few-cards", field="quantity", n=card.quantity)


def put_within_limits(
    draft: Draft, card: Card, spot: Spot, quantity: int | None, overflow: bool
) -> Card:
    """Puts it in a character's place, within the game's limits. A taken slot's card gives way."""
    before, rules, one = draft.campaign, game_of(draft).cards, draft.character(spot.holder)
    displaced = None
    for other, _ in before.lying_at(spot) if spot.slot else ():
        swapped = card.holder == one.id and (card.slot or card.place is rules.loose)
        displaced = relocate(draft, other, card.spot if swapped else Spot(rules.loose, one.id))
    placed = relocate(draft, card, spot, 1 if spot.slot else quantity)
    load = exceeded_load(game_of(draft), before, draft.campaign, one.id)
    if load is None:
        return placed
    extra = displaced if displaced and displaced.place is load.place else placed
    spill = None if extra.face_down else rules.overflow(before.designs[extra.design], extra.spot)
    if (
        spill is None
        or draft.override
        or (extra is placed and Spot(spill.place, one.id) == card.spot)
    ):
        require_room(draft, before, one)
        return placed
    # Where the limit counts a place's slots, the copies that fit are kept.
    copies = min(extra.quantity, math.ceil(load.used - load.most)) if load.place else extra.quantity
    if not overflow and spill.place is Place.DISCARD:
        raise WouldLose(named(before, extra.but(quantity=copies)), **_fullness(one, load))
    if not overflow:
        raise NoRoom("no-room", spill.label, **_fullness(one, load))
    told = Text("card.overflowed", name=one.named, remedy=spill.label)
    draft.note(told, rule=load.rule, icon="cards")
    if spill.place is Place.DISCARD:
        discard(draft, extra, copies)
    else:
        relocate(draft, extra, Spot(spill.place, one.id), copies)
    return draft.campaign.cards[placed.id].but(quantity=placed.quantity)


def require_room(draft: Draft, before: Campaign, one: Character) -> None:
    if load := exceeded_load(game_of(draft), before, draft.campaign, one.id):
        draft.require(False, "no-room", load.rule, **_fullness(one, load))


def _fullness(one: Character, load: Load) -> dict[str, Param]:
    return {"name": one.named, "limit": load.label, "most": measure(load.most)}
