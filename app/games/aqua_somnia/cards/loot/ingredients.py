"""Turning a card into an ingredient."""

from app.games.aqua_somnia.card_traits import GEAR, HeldCard
from app.games.aqua_somnia.cards.crafting.requirements import craft_trait
from app.games.aqua_somnia.cards.loot import narration
from app.games.aqua_somnia.cards.loot.creature_cards import spend_for_loot
from app.games.aqua_somnia.cards.qualities_and_prices import (
    COMMUN,
    INHABITUEL,
    MEDIOCRE,
    RARE,
    name_for,
    new_design,
    quality_of,
    receive,
)
from app.games.aqua_somnia.terms import CardKind, Quality
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.entity import Id

YIELDS = {"white": MEDIOCRE, "blue": COMMUN, "red": INHABITUEL, "black": RARE}
GIVE_INGREDIENTS = (*GEAR, CardKind.TREASURE, CardKind.CREATURE)


def ingredient_quality(held: HeldCard) -> Quality:
    """Page 36. An object gives its own quality, and a creature that of its rank."""
    is_creature = held.design.kind == CardKind.CREATURE
    return YIELDS[held.traits.die] if is_creature else quality_of(held.design)


def is_edible(held: HeldCard) -> bool:
    return held.design.kind == CardKind.CREATURE and held.traits.monster


class TakeIngredient(Deed):
    """Turns the card of an object or a creature into an ingredient.

    It needs a trait that is good for `craft`.
    """

    type = "aqua-somnia.ingredient"

    card: Id
    cooking: bool = False
    """Takes a cooking ingredient, which only a monster gives."""

    def run(self, draft: Draft) -> None:
        rule = "aqua-somnia.ingredients"
        craft_trait(draft, draft.character(self.character), rule)
        held = spend_for_loot(draft, self.character, self.card, *GIVE_INGREDIENTS)
        draft.require(is_edible(held) or not self.cooking, "aqua-somnia.inedible", rule)
        kind = CardKind.COOKING if self.cooking else CardKind.INGREDIENT
        name, icon = narration.ingredient(kind, held.design.name)
        receive(
            draft,
            self.character,
            new_design(name_for(draft, name), kind, ingredient_quality(held), icon),
            rule,
        )
