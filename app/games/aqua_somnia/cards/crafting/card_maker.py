"""Making spell cards: a known one from its recipe, or a new one."""

import re
from dataclasses import dataclass

from app.games.aqua_somnia.card_traits import CardTraits, HeldCard
from app.games.aqua_somnia.cards.carrying import require_free_time, spell_card, use_up
from app.games.aqua_somnia.cards.crafting import narration
from app.games.aqua_somnia.cards.crafting.invent import Idea
from app.games.aqua_somnia.cards.crafting.recipes import product_name, product_of, recipe_for
from app.games.aqua_somnia.cards.crafting.requirements import (
    Ingredients,
    earn_tokens,
    gather_ingredients,
    ingredients_of,
    stock_of,
)
from app.games.aqua_somnia.cards.qualities_and_prices import (
    RARE,
    name_for,
    new_design,
    quality_of,
    receive,
)
from app.games.aqua_somnia.character.actions import begin_action
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.traits import UNTRAINED, Trait, is_a, trait_for
from app.games.aqua_somnia.dice import D3, D6
from app.games.aqua_somnia.rolls.action import Difficulty, Trial, attempt
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import trait_dice
from app.games.aqua_somnia.sheet import tile_of
from app.games.aqua_somnia.terms import Archetype, CardKind, Knack, Spell
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import has, set_condition
from app.rules.play import Play
from app.world.cards.card import Place
from app.world.character import Character
from app.world.effect import Until
from app.world.entity import Label, Prose

RULE = "aqua-somnia.card-maker"
THE_PASSIVE = re.compile(r"\b(cartes?|cards?)\b", re.IGNORECASE)
MOST_ASKED = 5
"""Rare ingredients, for a new card."""
KNOWN_CARD_NEEDS: Difficulty = "tres-bien"
NEW_CARD_NEEDS: Difficulty = "genial"


def make_card(play: Play, trial: Trial, recipe: str, materials: tuple[str, ...]) -> None:
    """Page 35. With a blank card and rare ingredients, Très Bien gives the card and d3 tokens."""
    maker = trial.hand.roller
    # Ruling: a failure spends the materials, but does not count as the night's card.
    play.at_once("ingredients", use_up, maker.name.character, materials)
    if attempt(play, trial):
        play.at_end(_deliver_card, maker.name.character, recipe)
        earn_tokens(play, maker, D3, RULE)


def prepare_known_card(
    draft: Draft, one: Character, recipe: HeldCard, fetish: bool
) -> tuple[Trial, tuple[str, ...]]:
    """The roll, and the blank card and rare ingredients that it spends."""
    trait, blank = require_card_maker(draft, one)
    ingredients = gather_ingredients(draft, one, ingredients_of(recipe), RULE)
    told = narration.makes_a_card(one.named, product_name(recipe))
    trial = Trial(told, trait_dice(draft, one, trait, fetish), KNOWN_CARD_NEEDS)
    return trial, (*blank, *ingredients)


@dataclass(frozen=True, slots=True)
class Concept:
    trial: Trial
    idea: Idea
    blank: tuple[str, ...]
    stock: tuple[str, ...]
    """The rare ingredients that the GM can ask for."""


def invent_card(play: Play, concept: Concept) -> None:
    """Page 35. If the GM accepts the concept, Génial gives the card and d6 tokens."""
    maker, idea = concept.trial.hand.roller, concept.idea
    prompt = narration.ask_concept(maker.name, idea.name, idea.description, len(concept.stock))
    answer = play.ask("idea", prompt)
    if answer.value == narration.REFUSE.id:
        play.say(narration.idea_refused(idea.name, RULE))
        return
    ingredients = concept.stock[: int(answer.value)]
    play.at_once("materials", use_up, maker.name.character, (*concept.blank, *ingredients))
    if attempt(play, concept.trial):
        play.at_end(_deliver_new_card, maker.name.character, idea, len(ingredients))
        earn_tokens(play, maker, D6, RULE)


def require_card_maker(draft: Draft, one: Character) -> tuple[Trait, tuple[str, ...]]:
    """Page 35. What any card needs. Returns the trait to roll, and the blank card."""
    campaign = draft.campaign
    trait = trait_for(campaign, one, Knack.CRAFT, Knack.ANALYSE)
    blank = spell_card(campaign, one.id, Spell.BLANK)
    require_free_time(draft, one, RULE)
    begin_action(draft, one)
    for met, code in (
        (has_cards_passive(one), "no-card-passive"),
        (is_a(campaign, one, Archetype.EXPERT), "no-expert"),
        (trait, "no-learning"),
        (not has(campaign, one.id, Condition.CARD_MADE), "one-card-a-night"),
        (blank, "no-blank-card"),
    ):
        draft.require(met, f"aqua-somnia.{code}", RULE, name=one.named)
    return trait or UNTRAINED, (blank.card.id,) if blank else ()


def has_cards_passive(one: Character) -> bool:
    return THE_PASSIVE.search(tile_of(one).passive) is not None


def _deliver_card(draft: Draft, character: str, recipe: str) -> None:
    design = draft.find(draft.campaign.designs, recipe)
    receive(draft, character, product_of(design, quality_of(design)), RULE)
    set_condition(draft, character, Condition.CARD_MADE, until=Until.NIGHT)


def _deliver_new_card(draft: Draft, character: str, idea: Idea, ingredients: int) -> None:
    """It needs no patent, so its recipe comes with it."""
    own = {"description": idea.description, "traits": CardTraits(ingredients=ingredients).to_json()}
    spell = new_design(idea.name, CardKind.SPELL, RARE, narration.SPELL_ICON).but(**own)
    receive(draft, character, spell, RULE)
    receive(draft, character, recipe_for(draft, spell, CardKind.SPELL), RULE, Place.EQUIPPED)
    set_condition(draft, character, Condition.CARD_MADE, until=Until.NIGHT)


class InventCard(Action[Concept]):
    """Rolls Génial to invent a spell card, with a blank card.

    The GM asks for one to five Rare ingredients, of those carried.
    """

    type = "aqua-somnia.invent-card"
    inputs = Concept
    rule = staticmethod(invent_card)

    what: Label = ""
    """Its name."""
    description: Prose = ""
    fetish: bool = False
    """Adds a green die from the fetish's reserve."""

    def run(self, draft: Draft) -> Concept:
        one = draft.character(self.character)
        what = self.what or name_for(draft, narration.UNNAMED_IDEA)
        trait, blank = require_card_maker(draft, one)
        gather_ingredients(draft, one, Ingredients(1, RARE), RULE)
        stock = tuple(stock_of(draft.campaign, one, CardKind.INGREDIENT, RARE)[:MOST_ASKED])
        told = narration.invents_a_card(one.named, what)
        trial = Trial(told, trait_dice(draft, one, trait, self.fetish), NEW_CARD_NEEDS)
        return Concept(trial, Idea(what, self.description.strip()), blank, stock)
