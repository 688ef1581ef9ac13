"""Inventing an object."""

from dataclasses import dataclass
from typing import Literal

from app.games.aqua_somnia.card_traits import CardTraits
from app.games.aqua_somnia.cards.carrying import require_free_time
from app.games.aqua_somnia.cards.crafting import narration
from app.games.aqua_somnia.cards.crafting.requirements import craft_trait, earn_tokens
from app.games.aqua_somnia.cards.qualities_and_prices import name_for, new_design, receive
from app.games.aqua_somnia.dice import D6
from app.games.aqua_somnia.rolls.action import Trial, attempt
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import trait_dice
from app.games.aqua_somnia.rolls.throwing.numbered_dice import Roller
from app.games.aqua_somnia.terms import CardKind, Quality, Trade
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.cards.card import Design, Place
from app.world.entity import Label, Prose

RULE = "aqua-somnia.invent"
Invented = Literal["object", "weapon", "armour", "shield", "whistle"]


@dataclass(frozen=True, slots=True)
class Idea:
    name: str
    description: str


@dataclass(frozen=True, slots=True)
class Research:
    trial: Trial
    idea: Idea
    product: CardKind
    trade: Trade


def invent(play: Play, research: Research) -> None:
    """Page 33, "Inventer des objets". Génial gives one prototype and d6 tokens."""
    inventor, idea = research.trial.hand.roller, research.idea
    # Ruling: the GM grants each attempt, and names the invention's quality.
    answer = play.ask("idea", narration.ask_invention(inventor.name, idea.name, idea.description))
    if answer.value == narration.REFUSE.id:
        play.say(narration.idea_refused(idea.name, RULE))
    elif attempt(play, research.trial):
        thing = _design_of(research, Quality(str(answer.value)))
        play.at_end(leave_prototype, inventor.name.character, thing)
        reward_invention(play, inventor)


def reward_invention(play: Play, inventor: Roller) -> None:
    """By research or by accident."""
    earn_tokens(play, inventor, D6, RULE)


def _design_of(research: Research, quality: Quality) -> Design:
    traits = CardTraits(product=research.product, trade=research.trade).to_json()
    thing = new_design(research.idea.name, research.product, quality, narration.INVENTION_ICON)
    return thing.but(description=research.idea.description, traits=traits)


def leave_prototype(draft: Draft, character: str, thing: Design) -> None:
    """One real object. It has to be turned into a card before it can be patented."""
    receive(draft, character, thing.but(kind=CardKind.PROTOTYPE.value), RULE, Place.BAG)


class Invent(Action[Research]):
    """If the GM agrees, rolls Génial to invent an object.

    A success gives a prototype and d6 tokens.
    """

    type = "aqua-somnia.invent"
    inputs = Research
    rule = staticmethod(invent)

    what: Label = ""
    """Its name."""
    description: Prose = ""
    product: Invented = "object"
    """The kind of card that it will be, once patented."""
    trade: Trade = Trade.HANDIWORK
    fetish: bool = False
    """Adds a green die from the fetish's reserve."""

    def run(self, draft: Draft) -> Research:
        one = draft.character(self.character)
        what = self.what or name_for(draft, narration.UNNAMED_IDEA)
        require_free_time(draft, one, RULE)
        hand = trait_dice(draft, one, craft_trait(draft, one, RULE), self.fetish)
        told = narration.invents(one.named, what)
        idea = Idea(what, self.description.strip())
        return Research(Trial(told, hand, "genial"), idea, CardKind(self.product), self.trade)
