"""The rule: each knight adds their skill to a d6, and the lower total loses the difference.

`run` checks and gathers. `rule` plays: at the table, and for each face of the dice to get the odds.
"""

from dataclasses import dataclass

from app.dice.die import numbered
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play, Verdict
from app.world.entity import Id
from app.world.line import Line, Roll, Shown, Style
from app.world.refusal import Invalid
from app.world.text import Name, Term, Text
from tablee_joust.knight import change_vigour, knight_of

RULE = "joust.tilt"


@dataclass(frozen=True)
class Rider:
    name: Name
    skill: int


@dataclass(frozen=True)
class Course:
    challenger: Rider
    defender: Rider


class Tilt(Action[Course]):
    type = "joust.tilt"
    inputs = Course

    target: Id

    def run(self, draft: Draft) -> Course:
        if self.target == self.character:
            raise Invalid("invalid.choice", field="target")
        return Course(_saddle(draft, self.character), _saddle(draft, self.target))

    @staticmethod
    def rule(play: Play, course: Course) -> None:
        one, other = course.challenger, course.defender
        play.say(Line(Text("joust.tilts", name=one.name, target=other.name), Style.TITLE))
        margin = _ride(play, "challenger", one) - _ride(play, "defender", other)
        play.conclude(Verdict("win" if margin > 0 else "lose" if margin < 0 else "tie", margin))
        if margin:
            loser = other if margin > 0 else one
            play.at_end(change_vigour, loser.name.character, -abs(margin))


def _saddle(draft: Draft, character: str) -> Rider:
    one = draft.character(character)
    draft.require(knight_of(one).vigour, "joust.unhorsed", RULE, name=one.named)
    return Rider(one.named, knight_of(one).skill)


def _ride(play: Play, key: str, rider: Rider) -> int:
    die = play.roll(key, numbered(6), by=rider.name.character)
    total, skill = die.face + rider.skill, Term(Text("joust.field.skill"), rider.skill)
    roll = Roll((Shown("d6", die.face, die.typed),), (skill,), total, rider.name)
    play.say(
        Line(Text("joust.rides", name=rider.name, total=total), Style.ROLL, rule=RULE, roll=roll)
    )
    return total
