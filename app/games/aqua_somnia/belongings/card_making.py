"""The rare gift of making spell cards: a known one from its recipe, or a new one."""

import re
from dataclasses import dataclass

from app.games.aqua_somnia.abilities import UNTRAINED, Ability, has, is_a, trait_for
from app.games.aqua_somnia.belongings.holding import require_leisure, spell_card, use_up, worded
from app.games.aqua_somnia.belongings.inventing import Idea
from app.games.aqua_somnia.belongings.wares import (
    RARE,
    name_for,
    new_ware,
    product_of,
    quality_of,
    receive,
    recipe_for,
)
from app.games.aqua_somnia.belongings.workshops import REFUSE, Needs, earn_renown, gather, stock_of
from app.games.aqua_somnia.dice import D3, D6
from app.games.aqua_somnia.hands import trait_hand
from app.games.aqua_somnia.health import exert
from app.games.aqua_somnia.plain_dice import Roller
from app.games.aqua_somnia.tile import tile_of
from app.games.aqua_somnia.traits import Traits
from app.games.aqua_somnia.trials import Trial, attempt, title
from app.games.aqua_somnia.words import Archetype, Condition, Kind, Knack, Spell
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.rules.play import Play
from app.world.cards.card import Place
from app.world.character import Character
from app.world.effect import Until
from app.world.entity import Label, Prose
from app.world.line import Line
from app.world.waiting.question import Option, Prompt

RULE = "aqua-somnia.card-maker"
THE_PASSIVE = re.compile(r"\b(cartes?|cards?)\b", re.IGNORECASE)
MOST_ASKED = 5
"""Rare ingredients, for a new card."""


def has_the_gift(one: Character) -> bool:
    return THE_PASSIVE.search(tile_of(one).passive) is not None


def sit_down(draft: Draft, one: Character) -> tuple[Ability, tuple[str, ...]]:
    """Checks what any card needs. Returns the trait to roll, and the blank card."""
    campaign = draft.campaign
    trait = trait_for(campaign, one, Knack.CRAFT, Knack.ANALYSE)
    blank = spell_card(campaign, one.id, Spell.BLANK)
    require_leisure(draft, one, RULE)
    exert(draft, one)
    for met, code in (
        (has_the_gift(one), "no-card-passive"),
        (is_a(campaign, one, Archetype.EXPERT), "no-expert"),
        (trait, "no-learning"),
        (not has(campaign, one.id, Condition.CARD_MADE), "one-card-a-night"),
        (blank, "no-blank-card"),
    ):
        draft.require(met, f"aqua-somnia.{code}", RULE, name=one.named)
    return trait or UNTRAINED, (blank.card.id,) if blank else ()


def print_card(play: Play, maker: Roller, recipe: str) -> None:
    play.at_end(_print, maker.name.character, recipe)
    earn_renown(play, maker, D3, RULE)


@dataclass(frozen=True, slots=True)
class Concept:
    trial: Trial
    idea: Idea
    blank: tuple[str, ...]
    stock: tuple[str, ...]
    """The rare ingredients that the GM can ask for."""


def invent_card(play: Play, concept: Concept) -> None:
    name, idea = concept.trial.hand.name, concept.idea
    counts = range(len(concept.stock), 0, -1) if concept.stock else (0,)
    grants = (Option(str(n), worded("concept.grant", n=n), icon="check") for n in counts)
    answer = play.ask("idea", Prompt("", idea.put_to_the_gm(name), (REFUSE, *grants), RULE))
    if answer.value == REFUSE.id:
        return play.say(Line(worded("idea.refused", what=idea.name), rule=RULE, icon="close"))
    stock = concept.stock[: int(answer.value)]
    play.at_once("materials", use_up, name.character, (*concept.blank, *stock))
    if attempt(play, concept.trial):
        play.at_end(_print_the_first, name.character, idea, len(stock))
        earn_renown(play, concept.trial.hand.roller, D6, RULE)
    return None


class InventCard(Action[Concept]):
    type = "aqua-somnia.invent-card"
    inputs = Concept
    rule = staticmethod(invent_card)

    what: Label = ""
    description: Prose = ""
    fetish: bool = False

    def run(self, draft: Draft) -> Concept:
        one, what = draft.character(self.character), self.what or name_for(draft, worded("idea"))
        trait, blank = sit_down(draft, one)
        gather(draft, one, Needs(1, RARE), RULE)
        stock = tuple(stock_of(draft.campaign, one, Kind.INGREDIENT, RARE)[:MOST_ASKED])
        told = title("aqua-somnia.cards.inventing", RULE, "cards", name=one.named, what=what)
        trial = Trial(told, trait_hand(draft, one, trait, self.fetish), "genial")
        return Concept(trial, Idea(what, self.description.strip()), blank, stock)


def _print(draft: Draft, character: str, recipe: str) -> None:
    design = draft.find(draft.campaign.designs, recipe)
    receive(draft, character, product_of(design, quality_of(design)), RULE)
    set_condition(draft, character, Condition.CARD_MADE, until=Until.NIGHT)


def _print_the_first(draft: Draft, character: str, idea: Idea, ingredients: int) -> None:
    """It needs no patent, so its recipe comes with it."""
    own = {"description": idea.description, "traits": Traits(ingredients=ingredients).to_json()}
    spell = new_ware(idea.name, Kind.SPELL, RARE, "wand").but(**own)
    receive(draft, character, spell, RULE)
    receive(draft, character, recipe_for(draft, spell, Kind.SPELL), RULE, Place.EQUIPPED)
    set_condition(draft, character, Condition.CARD_MADE, until=Until.NIGHT)
