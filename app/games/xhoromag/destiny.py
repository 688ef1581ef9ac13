"""The Carte du Destin, and the Privilèges Zéro that stand in for it."""

from dataclasses import dataclass

from app.dice.die import Die
from app.games.xhoromag.damage_table import NUMBERS
from app.games.xhoromag.sheet import hero_sheet
from app.rules.command import Action, Inputs
from app.rules.draft import Draft
from app.rules.play import Landed, Legend, Play
from app.world.character import Character
from app.world.line import Line, Roll, Shown, Style
from app.world.refusal import Invalid
from app.world.text import Name, Text
from app.world.waiting.question import Cost

CARD = Die.of("d16", NUMBERS)
LEGEND = Legend(Text("xhoromag.card"), tuple(Text("plain", text=n) for n in NUMBERS))
RULE = "xhoromag.destiny-card"


class Drawing(Action[Inputs]):
    """Something that the heroine draws a number for. With `zero`, she spends a privilege."""

    zero: bool = False

    def heroine(self, draft: Draft) -> Character:
        """She is alive, and has paid for her zero."""
        one = living_heroine(draft, self.character)
        if self.zero:
            left = hero_sheet(one).privileges
            draft.require(left, "xhoromag.no-privilege", "xhoromag.zero-privilege")
            unit = Text("xhoromag.field.privileges")
            draft.pay(Cost(one.collection, one.id, ("sheet", "privileges"), min(1, left), unit))
        return one


def the_heroine(draft: Draft, character: str) -> Character:
    """Raises `Invalid` for an enemy."""
    if not (one := draft.character(character)).is_hero:
        raise Invalid("invalid.choice", field="character")
    return one


def living_heroine(draft: Draft, character: str) -> Character:
    one = the_heroine(draft, character)
    draft.require(hero_sheet(one).endurance, "xhoromag.dead", "xhoromag.assault", name=one.named)
    return one


def draw(play: Play, who: Name, zero: bool) -> Landed[int]:
    if not zero:
        return play.roll("card", CARD, who.character, LEGEND)
    play.say(Line(Text("xhoromag.zero-spent"), rule="xhoromag.zero-privilege", icon="star"))
    return Landed(0)


def drawn(who: Name, number: Landed[int], detail: Text) -> Line:
    roll = Roll((Shown(CARD.name, number.face, number.typed),), by=who)
    return Line(Text("xhoromag.drawn", n=number.face), Style.ROLL, detail, RULE, roll=roll)


@dataclass(frozen=True, slots=True)
class Asked:
    who: Name
    zero: bool


class Draw(Drawing[Asked]):
    """A number for the paragraph, which says what comes of it."""

    type = "xhoromag.draw"
    inputs = Asked

    def run(self, draft: Draft) -> Asked:
        return Asked(self.heroine(draft).named, self.zero)

    @staticmethod
    def rule(play: Play, asked: Asked, /) -> None:
        play.say(Line(Text("xhoromag.card"), Style.TITLE))
        number = draw(play, asked.who, asked.zero)
        play.say(drawn(asked.who, number, Text("xhoromag.card.range")))
