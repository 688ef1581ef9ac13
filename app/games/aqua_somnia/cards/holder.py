"""The card holder, and where a card may not go."""

from collections.abc import Iterator

from app.games.aqua_somnia.avatars.no_transfers import check_stash
from app.games.aqua_somnia.card_traits import INTANGIBLE, HeldCard
from app.games.aqua_somnia.cards import narration
from app.games.aqua_somnia.cards.bank import check_banking
from app.games.aqua_somnia.cards.crafting.recipes import is_learnt
from app.games.aqua_somnia.sheet import tile_of
from app.games.aqua_somnia.terms import CardKind
from app.rules.card_rules import Load, Overflow
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place, Spot
from app.world.character import Character

RULE = "aqua-somnia.holder"


def holder_load(campaign: Campaign, one: Character) -> Iterator[Load]:
    """Page 3, "Cartes objets". Each card takes a slot, of five at first."""
    # Ruling: kits and gear in use, states and learnt recipes take none.
    used = sum(card.quantity for card, _ in campaign.lying_at(Spot(Place.HAND, one.id)))
    yield Load(narration.place_label(Place.HAND), used, tile_of(one).holder, Place.HAND, RULE)


def holder_overflow(design: Design, spot: Spot) -> Overflow:
    """Page 3. Without a slot, a spell card is lost and an object card turns into the object."""
    if design.kind in INTANGIBLE:
        return Overflow(Place.DISCARD, narration.LOST)
    return Overflow(Place.BAG, narration.TURNS_INTO_THE_OBJECT)


def check_move(draft: Draft, card: Card, to: Spot) -> None:
    """Pages 3 and 32. Only cards sell, and a state stays until it is discarded."""
    campaign = draft.campaign
    held = HeldCard(card, campaign.designs[card.design])
    holder = campaign.characters.get(card.holder)
    kind, name = held.design.kind, held.design.name
    check_stash(draft, card, to)
    for spot in (card.spot, to):
        if spot.place is Place.BANK:
            check_banking(draft, draft.character(spot.holder))
    if to.place is Place.BAG:
        draft.require(kind not in INTANGIBLE, "aqua-somnia.only-a-card", RULE, card=name)
    if holder is None or to.place is Place.DISCARD:
        return
    if card.place is Place.EQUIPPED:
        draft.require(kind != CardKind.STATE, "aqua-somnia.state-stays", "aqua-somnia.cards")
    if is_learnt(held):
        draft.require(held.traits.original, "aqua-somnia.recipe-stays", "aqua-somnia.craft")
    if to.place is Place.SHOP:
        draft.require(not _is_an_object(held), "aqua-somnia.not-a-card", RULE, card=name)


def _is_an_object(held: HeldCard) -> bool:
    """Gear in use is real. A kit or a recipe is a card wherever it lies."""
    in_use = held.card.place is Place.EQUIPPED and held.design.kind not in (
        CardKind.KIT,
        CardKind.RECIPE,
    )
    return in_use or held.card.place is Place.BAG
