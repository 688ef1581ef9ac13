"""Learning a recipe, patenting a prototype, and copying one's own recipe to sell it."""

from app.games.aqua_somnia.belongings.holding import (
    carried,
    in_hand,
    require_card_form,
    require_leisure,
    spell_card,
    use_up,
)
from app.games.aqua_somnia.belongings.wares import (
    COMMUN,
    MEDIOCRE,
    quality_of,
    receive,
    recipe_for,
    stepped,
)
from app.games.aqua_somnia.traits import Held
from app.games.aqua_somnia.words import Kind, Spell
from app.rules.cards.moving import relocate, require_approved, tell
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.cards.card import Place, Spot
from app.world.entity import Id
from app.world.refusal import Conflict

CRAFT, INVENT = "aqua-somnia.craft", "aqua-somnia.invent"


def is_learnt(held: Held) -> bool:
    """A learnt recipe lies among what is in use, where it takes no slot."""
    return held.design.kind == Kind.RECIPE and held.card.place is Place.EQUIPPED


def is_for_a_spell(recipe: Held) -> bool:
    return recipe.traits.product is Kind.SPELL


def learnt(campaign: Campaign, character: str) -> list[Held]:
    return list(filter(is_learnt, carried(campaign, character)))


def learnt_recipe(draft: Draft, character: str, card: str, rule: str) -> Held:
    recipe = in_hand(draft, character, card, Kind.RECIPE)
    draft.require(is_learnt(recipe), "aqua-somnia.not-learnt", rule)
    require_approved(draft, recipe.card)
    return recipe


class Learn(Deed):
    type = "aqua-somnia.learn"

    card: Id

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        recipe = in_hand(draft, one.id, self.card, Kind.RECIPE)
        spell = is_for_a_spell(recipe)
        known = [each for each in learnt(draft.campaign, one.id) if is_for_a_spell(each) == spell]
        if any(each.design.name == recipe.design.name for each in known):
            raise Conflict("aqua-somnia.already-learnt", name=one.named)
        require_leisure(draft, one, CRAFT)
        quality, trade = quality_of(recipe.design), recipe.traits.trade
        if quality not in (MEDIOCRE, COMMUN) and not spell:
            below = stepped(quality, -1)
            ready = any(quality_of(k.design) is below and k.traits.trade is trade for k in known)
            draft.require(
                ready, "aqua-somnia.learn-in-order", CRAFT, trade=trade.label, quality=below.label
            )
        card = relocate(draft, recipe.card, Spot(Place.EQUIPPED, one.id), 1)
        tell(draft, "aqua-somnia.cards.learnt", card, rule=CRAFT, name=one.named)


class Patent(Deed):
    """The inventor knows the new recipe at once."""

    type = "aqua-somnia.patent"

    card: Id

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        prototype = in_hand(draft, one.id, self.card, Kind.PROTOTYPE)
        require_leisure(draft, one, INVENT)
        require_card_form(draft, prototype)
        require_approved(draft, prototype.card)
        brevet = spell_card(draft.campaign, one.id, Spell.BREVET)
        draft.require(brevet, "aqua-somnia.no-brevet", INVENT)
        use_up(draft, one.id, [each.card.id for each in (prototype, brevet) if each])
        kind = prototype.traits.product
        thing = prototype.design.but(id="", kind=kind.value, listed=False)
        receive(draft, one.id, thing, INVENT)
        receive(draft, one.id, recipe_for(draft, thing, kind), INVENT, Place.EQUIPPED)


class CopyRecipe(Deed):
    type = "aqua-somnia.copy-recipe"

    card: Id

    def run(self, draft: Draft) -> None:
        recipe = in_hand(draft, self.character, self.card, Kind.RECIPE)
        require_leisure(draft, draft.character(self.character), INVENT)
        draft.require(recipe.traits.original, "aqua-somnia.not-original", INVENT)
        require_approved(draft, recipe.card)
        traits = recipe.traits.but(original=False).to_json()
        copy = recipe.design.but(id="", listed=False, prices={}, traits=traits)
        receive(draft, self.character, copy, INVENT)
