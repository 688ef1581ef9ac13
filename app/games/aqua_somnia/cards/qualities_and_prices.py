"""The cards that play itself makes: their quality, and what that is worth."""

from typing import Any

from app.games.aqua_somnia.card_traits import CardTraits
from app.games.aqua_somnia.cards import narration
from app.games.aqua_somnia.terms import CardKind, Quality
from app.rules.cards.moving import create_card, give
from app.rules.draft import Draft
from app.world import limits
from app.world.cards.card import Design, Place, Spot
from app.world.text import Text

QUALITIES = MEDIOCRE, COMMUN, INHABITUEL, RARE = tuple(Quality)
# The book prices nothing but mediocre things, at a few coppers. The rest is ours.
OBJECT_PRICES = {
    MEDIOCRE: {"copper": 6.0},
    COMMUN: {"silver": 10.0},
    INHABITUEL: {"gold": 5.0},
    RARE: {"gold": 50.0},
}
INGREDIENT_PRICES = {
    MEDIOCRE: {"copper": 3.0},
    COMMUN: {"silver": 3.0},
    INHABITUEL: {"gold": 2.0},
    RARE: {"gold": 25.0},
}


def quality_of(design: Design) -> Quality:
    return Quality(design.quality or COMMUN)


def shift_quality(quality: Quality, steps: int) -> Quality:
    return QUALITIES[max(0, min(QUALITIES.index(quality) + steps, len(QUALITIES) - 1))]


def name_for(draft: Draft, text: Text) -> str:
    return draft.translate(text)[: limits.NAME_LENGTH].strip()


def new_design(name: str, kind: CardKind, quality: Quality, icon: str, **fields: Any) -> Design:
    prices = INGREDIENT_PRICES if kind in (CardKind.INGREDIENT, CardKind.COOKING) else OBJECT_PRICES
    own = {"traits": CardTraits().to_json(), "prices": prices[quality], **fields}
    return Design(id="", name=name, kind=kind.value, quality=quality.value, icon=icon, **own)


def receive(
    draft: Draft,
    character: str,
    design: Design,
    rule: str,
    place: Place | None = None,
    quantity: int = 1,
) -> None:
    """Without a `place`, it goes where such a card goes."""
    if place:
        card = create_card(draft, design, Spot(place, character), quantity)
    else:
        card = give(draft, design, character, quantity)
    narration.tell_received(draft, draft.character(character).named, card, rule)
