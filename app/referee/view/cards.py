"""What a player knows of cards and money."""

from collections.abc import Iterator

from app.games import GAMES
from app.referee.view.viewer import Viewer, hidden_from
from app.rules.cards.moving import is_public, searched_bodies
from app.rules.game import Game
from app.world.caching.state import derived
from app.world.campaign import Campaign
from app.world.cards.card import BACK, Card, Design, Place
from app.world.cards.purse import Purse
from app.world.queries.chests import open_chests
from app.world.queries.in_play import cards_in_play, purses_in_play
from app.world.seats.seat import Seat


@derived
def known_cards(campaign: Campaign, viewer: Viewer) -> dict[str, Card]:
    """Backs sort by their fresh handles, so not even their order tells one from another."""
    seen = sorted(_seen(campaign, viewer.seat), key=lambda card: card.id)
    return {card.id: card for card in seen}


def known_designs(campaign: Campaign, viewer: Viewer) -> dict[str, Design]:
    used = sorted({card.design for card in known_cards(campaign, viewer).values()})
    return {id: BACK if id == BACK.id else campaign.designs[id] for id in used}


def known_purses(campaign: Campaign, viewer: Viewer) -> dict[str, Purse]:
    seat, hidden = viewer.seat, hidden_from(campaign, viewer.seat)
    return {p.id: p for p in purses_in_play(campaign) if _is_known(campaign, seat, p, hidden)}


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


def _seen(campaign: Campaign, seat: Seat) -> Iterator[Card]:
    game, hidden = GAMES[campaign.setup.game], hidden_from(campaign, seat)
    for card in cards_in_play(campaign):
        if card.place is not Place.DECK and card.owner not in hidden:
            known = card.but(left_by=None) if card.left_by in hidden else card
            yield from filter(None, [as_known(campaign, game, seat, known)])


def _is_known(campaign: Campaign, seat: Seat, purse: Purse, hidden: frozenset[str]) -> bool:
    """The stash's coins, what the party carries or has found, and the seat's own bank."""
    holder = campaign.characters.get(purse.holder)
    if holder is None or holder.id in hidden:
        return not purse.holder or purse.holder in open_chests(campaign)
    if holder.id in searched_bodies(campaign, GAMES[campaign.setup.game]) and not purse.banked:
        return True
    return campaign.controller(holder.id).id == seat.id or (holder.is_hero and not purse.banked)
