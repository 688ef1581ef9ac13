"""Making an object from its recipe."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from app.games.aqua_somnia.card_traits import HeldCard
from app.games.aqua_somnia.cards.carrying import require_free_time, use_up
from app.games.aqua_somnia.cards.crafting import narration
from app.games.aqua_somnia.cards.crafting.card_maker import (
    make_card,
    prepare_known_card,
)
from app.games.aqua_somnia.cards.crafting.invent import leave_prototype, reward_invention
from app.games.aqua_somnia.cards.crafting.recipes import (
    is_for_a_spell,
    learnt_recipe,
    product_name,
    product_of,
)
from app.games.aqua_somnia.cards.crafting.requirements import (
    craft_trait,
    earn_tokens,
    finds_a_workshop,
    gather_ingredients,
    has_workshop,
    ingredients_of,
)
from app.games.aqua_somnia.cards.qualities_and_prices import RARE, name_for, receive, shift_quality
from app.games.aqua_somnia.dice import D3, Grade
from app.games.aqua_somnia.rolls.action import Trial, attempt
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import trait_dice
from app.games.aqua_somnia.terms import Quality
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.cards.card import Place
from app.world.character import Character
from app.world.entity import Id
from app.world.text import Name

RULE = "aqua-somnia.craft"


@dataclass(frozen=True, slots=True)
class Work:
    trial: Trial
    recipe: str
    """The id of its design."""
    quality: Quality
    batch: int
    ingredients: tuple[str, ...]
    equipped: bool
    """It has a workshop of its own, or needs none."""
    spell: bool = False
    """The recipe is a spell card's, whose rule is in `card_maker.py`."""


def craft(play: Play, work: Work) -> None:
    """Page 33, "Création d'objets". With a workshop, a recipe and ingredients, Bien succeeds."""
    maker, name = work.trial.hand.roller, work.trial.hand.name
    if not (work.equipped or finds_a_workshop(play, name)):
        return
    # Ruling: the ingredients are spent whatever the roll.
    play.at_once("ingredients", use_up, name.character, work.ingredients)
    grade = attempt(play, work.trial).grade
    outcome = _gm_picks(play, name, grade, _outcomes(grade, work.quality, work.batch))
    if outcome.id == "invention":
        play.at_end(_invent_by_accident, name.character, work.recipe, outcome.quality)
        reward_invention(play, maker)
    elif outcome.number:
        play.at_end(_deliver, name.character, work.recipe, outcome.quality, outcome.number)
        if outcome.quality is RARE:
            earn_tokens(play, maker, D3, RULE)
    else:
        play.say(narration.SPOILT)


def prepare_object(draft: Draft, one: Character, recipe: HeldCard, fetish: bool) -> Work:
    """Page 33, "Création d'objets". It takes time, a trait for it, and the ingredients."""
    require_free_time(draft, one, RULE)
    trait, needs = craft_trait(draft, one, RULE), ingredients_of(recipe)
    stock = gather_ingredients(draft, one, needs, RULE)
    equipped = has_workshop(draft.campaign, one)
    dice = trait_dice(draft, one, trait, fetish)
    trial = Trial(narration.crafts(one.named, product_name(recipe)), dice, "bien", graded=True)
    return Work(trial, recipe.design.id, needs.quality, recipe.traits.batch, stock, equipped)


class Outcome(NamedTuple):
    id: str
    quality: Quality
    number: int


def _outcomes(grade: Grade, quality: Quality, batch: int) -> Iterator[Outcome]:
    """What the GM picks from, the default last. The book's "Bon" is Bien, its "brillant" Génial."""
    if grade < Grade.BIEN:
        yield from _below_bien(quality, batch)
    elif grade is Grade.BIEN:
        yield Outcome("done", quality, batch)
    else:
        if grade is Grade.GENIAL:
            yield from _on_a_genial(quality, batch)
        yield from _above_bien(quality, batch)


def _below_bien(quality: Quality, batch: int) -> Iterator[Outcome]:
    worse = shift_quality(quality, -1)
    if batch > 1:
        yield Outcome("fewer", quality, batch // 2)
    if worse is not quality:
        yield Outcome("worse", worse, batch)
    yield Outcome("spoilt", quality, 0)


def _above_bien(quality: Quality, batch: int) -> Iterator[Outcome]:
    better = shift_quality(quality, 1)
    if better is not quality:
        yield Outcome("better", better, batch)
    yield Outcome("more", quality, batch + 1)


def _on_a_genial(quality: Quality, batch: int) -> Iterator[Outcome]:
    better = shift_quality(quality, 1)
    yield Outcome("invention", better, 1)
    if better is not RARE:
        yield Outcome("rare", RARE, batch)


def _gm_picks(play: Play, name: Name, grade: Grade, outcomes: Iterable[Outcome]) -> Outcome:
    by_id = {outcome.id: outcome for outcome in outcomes}
    answer = play.ask("outcome", narration.ask_outcome(name, grade, by_id.values()))
    return by_id[str(answer.value)]


def _deliver(draft: Draft, character: str, recipe: str, quality: Quality, count: int) -> None:
    product = product_of(draft.find(draft.campaign.designs, recipe), quality)
    receive(draft, character, product, RULE, Place.BAG, count)


def _invent_by_accident(draft: Draft, character: str, recipe: str, quality: Quality) -> None:
    design = draft.find(draft.campaign.designs, recipe)
    product = product_of(design, quality)
    name = name_for(draft, narration.variant_name(product.name))
    leave_prototype(draft, character, product.but(name=name))


class Craft(Action[Work]):
    """Makes an object or a spell card from its recipe, outside a fight.

    The ingredients are spent whatever the roll.
    """

    type = "aqua-somnia.craft"
    inputs = Work

    card: Id
    """A learnt recipe."""
    fetish: bool = False
    """Adds a green die from the fetish's reserve."""

    def run(self, draft: Draft) -> Work:
        one = draft.character(self.character)
        recipe = learnt_recipe(draft, one.id, self.card, RULE)
        if is_for_a_spell(recipe):
            trial, materials = prepare_known_card(draft, one, recipe, self.fetish)
            return Work(trial, recipe.design.id, RARE, 1, materials, equipped=True, spell=True)
        return prepare_object(draft, one, recipe, self.fetish)

    @staticmethod
    def rule(play: Play, work: Work) -> None:
        if work.spell:
            make_card(play, work.trial, work.recipe, work.ingredients)
        else:
            craft(play, work)
