"""The event card that a Cata can bring."""

from app.games.aqua_somnia.rolls import narration
from app.games.aqua_somnia.terms import Deck
from app.rules.cards.moving import deck_for, discard, draw
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign


def offer_an_event(play: Play, key: str) -> None:
    """Page 32. The GM may draw one, if there is a deck of them."""
    if play.look(f"{key}.deck", _has_events) and play.ask(key, narration.ASK_EVENT).value == "draw":
        play.at_end(draw_for_the_table, Deck.EVENT, "aqua-somnia.action")


def draw_for_the_table(draft: Draft, role: Deck, rule: str) -> None:
    """Draws a card for the whole table to read, and discards it."""
    if deck := deck_for(draft.campaign, role):
        design = draft.campaign.designs[discard(draft, draw(draft, deck)).design]
        draft.say(narration.card_drawn(role, design, rule))


def _has_events(campaign: Campaign) -> int:
    return int(deck_for(campaign, Deck.EVENT) is not None)
