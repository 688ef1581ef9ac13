"""The cards that play itself makes: their quality, and what that is worth."""

from typing import Any

from app.games.aqua_somnia.traits import Traits
from app.games.aqua_somnia.words import Kind, Quality
from app.rules.cards.moving import give, mint, tell
from app.rules.draft import Draft
from app.world import limits
from app.world.cards.card import Design, Place, Spot
from app.world.effect import Impact, ImpactKind
from app.world.entity import parsed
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


def stepped(quality: Quality, steps: int) -> Quality:
    return QUALITIES[max(0, min(QUALITIES.index(quality) + steps, len(QUALITIES) - 1))]


def name_for(draft: Draft, text: Text) -> str:
    return draft.translate(text)[: limits.NAME_LENGTH].strip()


def new_ware(name: str, kind: Kind, quality: Quality, icon: str, **fields: Any) -> Design:
    prices = INGREDIENT_PRICES if kind in (Kind.INGREDIENT, Kind.COOKING) else OBJECT_PRICES
    own = {"traits": Traits().to_json(), "prices": prices[quality], **fields}
    return Design(id="", name=name, kind=kind.value, quality=quality.value, icon=icon, **own)


def product_of(recipe: Design, quality: Quality) -> Design:
    """Each step from the recipe's quality heals 1 PV more or less. Médiocre does nothing."""
    traits = parsed(Traits, recipe.traits)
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


def recipe_for(draft: Draft, product: Design, kind: Kind) -> Design:
    """The inventor's own. What it sells for is for the GM to say."""
    traits = parsed(Traits, product.traits).but(makes=product.name, product=kind, original=True)
    name = name_for(draft, Text("aqua-somnia.ready.recipe", what=product.name))
    own = {"kind": Kind.RECIPE.value, "prices": {}, "traits": traits.to_json()}
    return product.but(id="", listed=False, name=name, **own)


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
        card = mint(draft, design, Spot(place, character), quantity)
    else:
        card = give(draft, design, character, quantity)
    tell(draft, "card.received", card, rule=rule, name=draft.character(character).named)


def _stronger(impact: Impact, steps: int) -> Impact:
    heals = impact.kind is ImpactKind.HEAL
    return impact.but(amount=max(1, min(impact.amount + steps, 999))) if heals else impact
