"""The moves that the book forbids: of states, of what is not a card, and at the bank."""

from app.games.aqua_somnia.belongings.holding import INTANGIBLE, require_leisure
from app.games.aqua_somnia.belongings.passing import check_stash
from app.games.aqua_somnia.belongings.recipes import CRAFT, is_learnt
from app.games.aqua_somnia.traits import Held
from app.games.aqua_somnia.words import Kind
from app.rules.draft import Draft
from app.world.cards.card import Card, Place, Spot
from app.world.character import Character

HOLDER = "aqua-somnia.holder"


def check_move(draft: Draft, card: Card, to: Spot) -> None:
    campaign = draft.campaign
    held, holder = Held(card, campaign.designs[card.design]), campaign.characters.get(card.holder)
    kind, name = held.design.kind, held.design.name
    check_stash(draft, card, to)
    for spot in (card.spot, to):
        if spot.place is Place.BANK:
            check_banking(draft, draft.character(spot.holder))
    if to.place is Place.BAG:
        draft.require(kind not in INTANGIBLE, "aqua-somnia.only-a-card", HOLDER, card=name)
    if holder is None or to.place is Place.DISCARD:
        return
    if card.place is Place.EQUIPPED:
        draft.require(kind != Kind.STATE, "aqua-somnia.state-stays", "aqua-somnia.cards")
    if is_learnt(held):
        draft.require(held.traits.original, "aqua-somnia.recipe-stays", CRAFT)
    if to.place is Place.SHOP:
        draft.require(not _is_an_object(held), "aqua-somnia.not-a-card", HOLDER, card=name)


def check_banking(draft: Draft, one: Character) -> None:
    """Else what is about to be lost could be banked from the floor of a fight."""
    require_leisure(draft, one, "aqua-somnia.bank")


def _is_an_object(held: Held) -> bool:
    """Gear in use is real. A kit or a recipe is a card wherever it lies."""
    in_use = held.card.place is Place.EQUIPPED and held.design.kind not in (Kind.KIT, Kind.RECIPE)
    return in_use or held.card.place is Place.BAG
