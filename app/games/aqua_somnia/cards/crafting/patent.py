"""Patenting a prototype, and copying one's own recipe to sell it."""

from app.games.aqua_somnia.card_traits import HeldCard
from app.games.aqua_somnia.cards.carrying import (
    carried_card,
    require_card_form,
    require_free_time,
    spell_card,
    use_up,
)
from app.games.aqua_somnia.cards.crafting.recipes import recipe_for
from app.games.aqua_somnia.cards.qualities_and_prices import receive
from app.games.aqua_somnia.terms import CardKind, Spell
from app.rules.cards.moving import require_approved
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.cards.card import Place
from app.world.character import Character
from app.world.entity import Id

RULE = "aqua-somnia.invent"


def patent(draft: Draft, inventor: Character, prototype: HeldCard) -> None:
    """Page 33, "Inventer des objets". A Brevet and a prototype become an object and its recipe."""
    brevet = spell_card(draft.campaign, inventor.id, Spell.BREVET)
    draft.require(brevet, "aqua-somnia.no-brevet", RULE)
    use_up(draft, inventor.id, [each.card.id for each in (prototype, brevet) if each])
    kind = prototype.traits.product
    thing = prototype.design.but(id="", kind=kind.value, listed=False)
    receive(draft, inventor.id, thing, RULE)
    # Ruling: the inventor knows the recipe at once.
    receive(draft, inventor.id, recipe_for(draft, thing, kind), RULE, Place.EQUIPPED)


class Patent(Deed):
    """Spends a Brevet card on a prototype, which becomes an object's card and a learnt recipe."""

    type = "aqua-somnia.patent"

    card: Id
    """The prototype, as a card in the holder."""

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        prototype = carried_card(draft, one.id, self.card, CardKind.PROTOTYPE)
        require_free_time(draft, one, RULE)
        require_card_form(draft, prototype)
        require_approved(draft, prototype.card)
        patent(draft, one, prototype)


class CopyRecipe(Deed):
    """Makes a copy of an inventor's original recipe, to sell or give."""

    type = "aqua-somnia.copy-recipe"

    card: Id

    def run(self, draft: Draft) -> None:
        recipe = carried_card(draft, self.character, self.card, CardKind.RECIPE)
        require_free_time(draft, draft.character(self.character), RULE)
        draft.require(recipe.traits.original, "aqua-somnia.not-original", RULE)
        require_approved(draft, recipe.card)
        traits = recipe.traits.but(original=False).to_json()
        copy = recipe.design.but(id="", listed=False, prices={}, traits=traits)
        receive(draft, self.character, copy, RULE)
