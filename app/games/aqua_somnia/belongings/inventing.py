"""Research: on a Génial, something that nobody has made before."""

from dataclasses import dataclass
from typing import Literal

from app.games.aqua_somnia.belongings.holding import require_leisure, worded
from app.games.aqua_somnia.belongings.recipes import INVENT
from app.games.aqua_somnia.belongings.wares import (
    COMMUN,
    INHABITUEL,
    RARE,
    name_for,
    new_ware,
    receive,
)
from app.games.aqua_somnia.belongings.workshops import REFUSE, craft_trait, earn_renown
from app.games.aqua_somnia.dice import D6
from app.games.aqua_somnia.hands import trait_hand
from app.games.aqua_somnia.traits import Traits
from app.games.aqua_somnia.trials import Trial, attempt, title
from app.games.aqua_somnia.words import Kind, Quality, Trade
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.cards.card import Design, Place
from app.world.entity import Label, Prose
from app.world.line import Line
from app.world.text import Name, Text
from app.world.waiting.question import Option, Prompt

Invented = Literal["object", "weapon", "armour", "shield", "whistle"]


@dataclass(frozen=True, slots=True)
class Idea:
    name: str
    description: str

    def put_to_the_gm(self, inventor: Name) -> Text:
        key = "idea.ask" if self.description else "idea.ask.bare"
        return worded(key, name=inventor, what=self.name, words=self.description)


@dataclass(frozen=True, slots=True)
class Research:
    trial: Trial
    idea: Idea
    product: Kind
    trade: Trade


def invent(play: Play, research: Research) -> None:
    """By naming a quality, the GM grants the idea, the time and the workshop."""
    name, idea = research.trial.hand.name, research.idea
    grants = (
        Option(each.value, worded("idea.grant", quality=each.label), icon="check")
        for each in (RARE, INHABITUEL, COMMUN)
    )
    answer = play.ask("idea", Prompt("", idea.put_to_the_gm(name), (REFUSE, *grants), INVENT))
    if answer.value == REFUSE.id:
        play.say(Line(worded("idea.refused", what=idea.name), rule=INVENT, icon="close"))
    elif attempt(play, research.trial):
        traits = Traits(product=research.product, trade=research.trade).to_json()
        thing = new_ware(idea.name, research.product, Quality(str(answer.value)), "bolt")
        thing = thing.but(description=idea.description, traits=traits)
        play.at_end(leave_prototype, name.character, thing)
        earn_renown(play, research.trial.hand.roller, D6, INVENT)


class Invent(Action[Research]):
    type = "aqua-somnia.invent"
    inputs = Research
    rule = staticmethod(invent)

    what: Label = ""
    description: Prose = ""
    product: Invented = "object"
    trade: Trade = Trade.HANDIWORK
    fetish: bool = False

    def run(self, draft: Draft) -> Research:
        one, what = draft.character(self.character), self.what or name_for(draft, worded("idea"))
        require_leisure(draft, one, INVENT)
        hand = trait_hand(draft, one, craft_trait(draft, one, INVENT), self.fetish)
        told = title("aqua-somnia.cards.inventing", INVENT, "bolt", name=one.named, what=what)
        idea = Idea(what, self.description.strip())
        return Research(Trial(told, hand, "genial"), idea, Kind(self.product), self.trade)


def leave_prototype(draft: Draft, character: str, thing: Design) -> None:
    """One real object, which a wise inventor soon turns into a card."""
    receive(draft, character, thing.but(kind=Kind.PROTOTYPE.value), INVENT, Place.BAG)
