"""Learning a recipe, and what a recipe makes."""

from app.games.aqua_somnia.card_traits import CardTraits, HeldCard, carried
from app.games.aqua_somnia.cards.carrying import carried_card, require_free_time
from app.games.aqua_somnia.cards.crafting import narration
from app.games.aqua_somnia.cards.qualities_and_prices import (
    COMMUN,
    MEDIOCRE,
    OBJECT_PRICES,
    QUALITIES,
    name_for,
    quality_of,
    shift_quality,
)
from app.games.aqua_somnia.terms import CardKind, Quality
from app.rules.cards.moving import relocate, require_approved
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.cards.card import Design, Place, Spot
from app.world.character import Character
from app.world.effect import Impact, ImpactKind
from app.world.entity import Id, parsed
from app.world.refusal import Conflict

RULE = "aqua-somnia.craft"


def learn(draft: Draft, one: Character, recipe: HeldCard) -> None:
    """Page 33, "Création d'objets". Above Commun, it takes a recipe of the quality below."""
    is_spell = is_for_a_spell(recipe)
    known = [each for each in learnt(draft.campaign, one.id) if is_for_a_spell(each) == is_spell]
    if any(each.design.name == recipe.design.name for each in known):
        raise Conflict("aqua-somnia.already-learnt", name=one.named)
    require_free_time(draft, one, RULE)
    quality, trade = quality_of(recipe.design), recipe.traits.trade
    if quality not in (MEDIOCRE, COMMUN) and not is_spell:
        below = shift_quality(quality, -1)
        ready = any(quality_of(k.design) is below and k.traits.trade is trade for k in known)
        draft.require(
            ready, "aqua-somnia.learn-in-order", RULE, trade=trade.label, quality=below.label
        )
    card = relocate(draft, recipe.card, Spot(Place.EQUIPPED, one.id), 1)
    narration.tell_learnt(draft, one.named, card)


def is_learnt(held: HeldCard) -> bool:
    """A learnt recipe lies among what is in use, where it takes no slot."""
    return held.design.kind == CardKind.RECIPE and held.card.place is Place.EQUIPPED


def is_for_a_spell(recipe: HeldCard) -> bool:
    return recipe.traits.product is CardKind.SPELL


def learnt(campaign: Campaign, character: str) -> list[HeldCard]:
    return list(filter(is_learnt, carried(campaign, character)))


def learnt_recipe(draft: Draft, character: str, card: str, rule: str) -> HeldCard:
    recipe = carried_card(draft, character, card, CardKind.RECIPE)
    draft.require(is_learnt(recipe), "aqua-somnia.not-learnt", rule)
    require_approved(draft, recipe.card)
    return recipe


def product_name(recipe: HeldCard) -> str:
    return recipe.traits.makes or recipe.design.name


def product_of(recipe: Design, quality: Quality) -> Design:
    """Each step from the recipe's quality heals 1 PV more or less. Médiocre does nothing."""
    traits = parsed(CardTraits, recipe.traits)
    steps = QUALITIES.index(quality) - QUALITIES.index(quality_of(recipe))
    impacts = tuple(_stronger(impact, steps) for impact in recipe.impacts)
    return recipe.but(
        id="",
        listed=False,
        name=traits.makes or recipe.name,
        kind=traits.product.value,
        quality=quality.value,
        prices=OBJECT_PRICES[quality],
        impacts=() if quality is MEDIOCRE else impacts,
        traits=traits.but(makes="", original=False).to_json(),
    )


def _stronger(impact: Impact, steps: int) -> Impact:
    heals = impact.kind is ImpactKind.HEAL
    return impact.but(amount=max(1, min(impact.amount + steps, 999))) if heals else impact


def recipe_for(draft: Draft, product: Design, kind: CardKind) -> Design:
    """The inventor's own. What it sells for is for the GM to say."""
    traits = parsed(CardTraits, product.traits).but(makes=product.name, product=kind, original=True)
    name = name_for(draft, narration.recipe_name(product.name))
    own = {"kind": CardKind.RECIPE.value, "prices": {}, "traits": traits.to_json()}
    return product.but(id="", listed=False, name=name, **own)


class Learn(Deed):
    """Learns a recipe, which then takes no slot.

    Those of a trade are learnt in order of quality.
    """

    type = "aqua-somnia.learn"

    card: Id

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        learn(draft, one, carried_card(draft, one.id, self.card, CardKind.RECIPE))
