"""What a chest holds. Its cards are at `Place.CHEST`, and its id is their holder and a purse's."""

from collections.abc import Iterable
from typing import Any

from app.rules.book.library import Stack
from app.rules.cards.money import credit
from app.rules.cards.moving import create_card, draw, relocate
from app.rules.draft import Draft
from app.rules.features.placing import add_feature
from app.world.cards.card import Design, Pile, Place, Spot
from app.world.cards.purse import Coins
from app.world.feature import Feature, FeatureKind
from app.world.scene import Point


def inside(chest: Feature) -> Spot:
    return Spot(Place.CHEST, chest.id)


def add_chest(
    draft: Draft,
    scene: str,
    point: Point,
    cards: Iterable[Design | Stack] = (),
    coins: Coins | None = None,
    **fields: Any,
) -> Feature:
    """The `fields` are those of a `Feature`, such as `name` and `locked`."""
    chest = add_feature(draft, scene, FeatureKind.CHEST, point, **fields)
    stock_chest(draft, chest, cards, coins)
    return chest


def stock_chest(
    draft: Draft, chest: Feature, cards: Iterable[Design | Stack] = (), coins: Coins | None = None
) -> None:
    """Adds new cards and new coins to what it holds."""
    for each in cards:
        design, quantity = (each.design, each.quantity) if isinstance(each, Stack) else (each, 1)
        create_card(draft, design, inside(chest), quantity)
    credit(draft, draft.campaign.purse(chest.id), coins or {})


def stock_from_deck(draft: Draft, chest: Feature, deck: Pile, count: int = 1) -> None:
    for _ in range(count):
        relocate(draft, draw(draft, deck), inside(chest))


def copy_contents(draft: Draft, source: Feature, copy: Feature) -> None:
    """The copies come from no deck, or a shuffle would put more back than was drawn."""
    for card, _ in draft.campaign.held_by(source.id):
        draft.put(card.but(id=draft.new_id(), holder=copy.id, deck="", moved=draft.seq))
    credit(draft, draft.campaign.purse(copy.id), draft.campaign.purse(source.id).coins)
