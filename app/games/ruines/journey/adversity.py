"""The danger that opens a stage: rolled, then faced or gone round."""

from dataclasses import dataclass

from app.games.ruines.contest import D12
from app.games.ruines.journey.party import march, traveller
from app.games.ruines.journey.stages import PartyChoice
from app.games.ruines.journey.state import Phase, at_step, is_at, update
from app.games.ruines.numbers import numbers_of
from app.games.ruines.telling import title
from app.rules.command import Action, Command
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.line import Line, Roll, Shown, Style
from app.world.text import Name, Term, Text

RULE = "ruines.adversity"


@dataclass(frozen=True, slots=True)
class Omen:
    name: Name
    bonus: int


def roll_danger(play: Play, omen: Omen) -> None:
    play.say(title("ruines.title.danger", RULE, "eye", name=omen.name))
    die = play.roll("danger", D12, by=omen.name.character)
    terms, danger = (Term(Text("ruines.term.adversity"), omen.bonus),), die.face + omen.bonus
    said = "ruines.typed" if die.typed else "ruines.rolled"
    told = Text(said, name=omen.name, die=die.face, terms=terms, total=danger)
    roll = Roll((Shown(D12.name, die.face, die.typed),), terms, danger, omen.name, hostile=True)
    play.say(Line(told, Style.ROLL, roll=roll))
    play.say(Line(Text("ruines.journey.danger", n=danger), Style.VERDICT, rule=RULE))
    play.at_end(_loom, danger)


def _loom(draft: Draft, danger: int) -> None:
    if is_at(draft.campaign, Phase.DANGER):
        update(draft, phase=Phase.DILEMMA, danger=danger)


class RollDanger(Action[Omen]):
    type = "ruines.danger"
    inputs = Omen
    rule = staticmethod(roll_danger)

    def run(self, draft: Draft) -> Omen:
        at_step(draft, Phase.DANGER)
        return Omen(traveller(draft, self.character).named, numbers_of(draft.campaign).danger_bonus)


class FaceDanger(PartyChoice):
    type = "ruines.face-danger"

    def run(self, draft: Draft) -> None:
        _meet(draft, Text("ruines.journey.faced"))


class ForceDanger(Command):
    type = "ruines.force-danger"

    def run(self, draft: Draft) -> None:
        _meet(draft, Text("ruines.journey.forced"))


class GoRound(PartyChoice):
    type = "ruines.go-round"

    def run(self, draft: Draft) -> None:
        at_step(draft, Phase.DILEMMA)
        numbers = numbers_of(draft.campaign)
        food, fatigue = numbers.detour_food, numbers.detour_fatigue
        told = Text("ruines.journey.went-round", food=food, fatigue=fatigue)
        draft.note(told, rule=RULE, icon="dodge")
        march(draft, food, fatigue)
        update(draft, phase=Phase.ORIENTATION)


class PressOn(Command):
    """The GM says that the encounter has been played."""

    type = "ruines.press-on"

    def run(self, draft: Draft) -> None:
        at_step(draft, Phase.ENCOUNTER)
        update(draft, phase=Phase.ORIENTATION)
        draft.note(Text("ruines.journey.pressed-on"), rule=RULE, icon="arrow")


def _meet(draft: Draft, told: Text) -> None:
    at_step(draft, Phase.DILEMMA)
    update(draft, phase=Phase.ENCOUNTER)
    draft.note(told, rule=RULE, icon="cross")
