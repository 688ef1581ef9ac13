"""What a player knows of cards and money."""

from collections.abc import Iterator, Mapping

from app.rules.cards.moving import is_public
from app.rules.game import Game
from app.world.campaign import Campaign
from app.world.cards.card import BACK, Card, Place
from app.world.cards.purse import Purse
from app.world.entity import Entity
from app.world.seats.seat import Seat
from app.world.shelves import cards_in_play, purses_in_play


def known_cards(
    campaign: Campaign, game: Game, seat: Seat, hidden: frozenset[str]
) -> dict[str, Mapping[str, Entity]]:
    """Backs sort by their fresh handles, so not even their order tells one from another."""
    seen = sorted(_seen(campaign, game, seat, hidden), key=lambda card: card.id)
    used = sorted({card.design for card in seen})
    return {
        "cards": {card.id: card for card in seen},
        "designs": {id: BACK if id == BACK.id else campaign.designs[id] for id in used},
        "piles": {id: pile for id, pile in campaign.piles.items() if not pile.hidden},
    }


def known_purses(campaign: Campaign, seat: Seat, hidden: frozenset[str]) -> dict[str, Purse]:
    return {p.id: p for p in purses_in_play(campaign) if _counts(campaign, seat, p, hidden)}


def as_known(campaign: Campaign, game: Game, seat: Seat, card: Card) -> Card | None:
    """The card, its back, or nothing. Whether its owner is hidden is for the caller to check."""
    if seat.is_gm or campaign.controllers.get(card.owner) == seat.id:
        return card
    if not is_public(game, campaign, card.but(face_down=None) if card.face_down else card):
        return None
    if card.face_down is None:
        deck = campaign.piles.get(card.deck)
        return card.but(deck="") if deck and deck.hidden else card
    back = Card(id=card.face_down, design=BACK.id, place=card.place, holder=card.holder)
    return back.but(face_down=card.face_down, quantity=card.quantity, waits_for=card.waits_for)


def _seen(campaign: Campaign, game: Game, seat: Seat, hidden: frozenset[str]) -> Iterator[Card]:
    for card in cards_in_play(campaign):
        if card.place is not Place.DECK and card.owner not in hidden:
            known = card.but(left_by=None) if card.left_by in hidden else card
            yield from filter(None, [as_known(campaign, game, seat, known)])


def _counts(campaign: Campaign, seat: Seat, purse: Purse, hidden: frozenset[str]) -> bool:
    """The stash's coins, what the party carries, and the seat's own bank."""
    holder = campaign.characters.get(purse.holder)
    if holder is None or holder.id in hidden:
        return not purse.holder
    return campaign.controller(holder.id).id == seat.id or (holder.is_hero and not purse.banked)
