"""A check: from one to nine d6, whose sum must not go over a characteristic."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from app.games.donjon.dice import by_gm, counting, dice, throw, title
from app.games.donjon.gear import MOST_D6
from app.games.donjon.numbers import numbers_of
from app.games.donjon.profile import Profile, look_up
from app.games.donjon.tables.rolling import mishap, mishaps
from app.games.donjon.turn import spend_action
from app.games.donjon.words import Characteristic
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import count_down
from app.rules.play import Play, Verdict
from app.world.campaign import Campaign
from app.world.effect import Until
from app.world.entity import Amount
from app.world.line import Line, Style
from app.world.text import Name, Term, Text, figures, total

RULE = "donjon.check"


@dataclass(frozen=True, slots=True)
class Trial:
    name: Name
    hostile: bool
    label: Text
    count: int
    ceiling: tuple[Term, ...]
    """The most that the dice may add up to."""
    mishaps: tuple[Term, ...]


def trial(one: Profile, characteristic: Characteristic, count: int, *more: Term) -> Trial:
    strictly = Term(Text("donjon.term.strictly"), -numbers_of(one.campaign).under_by)
    own = Term(characteristic.label, one.sheet.score(characteristic))
    ceiling = own, *counting(*one.added_to(characteristic), *more, strictly)
    hostile = not one.character.is_hero
    return Trial(one.name, hostile, characteristic.label, count, ceiling, mishaps(one.campaign))


def attempt(play: Play, it: Trial, verdicts: str) -> int:
    """The margin, which is 0 or more for a success. `verdicts` begins the keys of its messages."""
    thrown = throw(play, "check", dice(it.count, 6), it.name)
    play.say(thrown.by(it.name, it.hostile))
    play.at_end(count_down, Until.ROLL, it.name.character)
    ceiling = *it.ceiling, *mishap(play, "check", thrown, it.name, it.mishaps)
    margin = total(ceiling) - thrown.total
    said = Text(f"{verdicts}.{'win' if margin >= 0 else 'lose'}", name=it.name)
    working = figures(Text("donjon.at-most", n=total(ceiling), terms=ceiling), [it.name])
    play.say(Line(said, Style.VERDICT, working, RULE, margin=None if it.name.veiled else margin))
    return margin


def check(play: Play, it: Trial) -> None:
    play.say(title("donjon.title.check", RULE, "die", name=it.name, n=it.count, what=it.label))
    margin = attempt(play, it, "donjon.check")
    play.conclude(Verdict("win" if margin >= 0 else "lose", margin))


class Check(Action[Trial]):
    """In a fight it takes the action, unless it is `free`, as when the GM asks for it."""

    type = RULE
    gm_fields = ("modifier", "free")
    inputs = Trial
    rule = staticmethod(check)

    characteristic: Characteristic = Characteristic.FORCE
    d6: Annotated[int, Field(ge=1, le=MOST_D6)] = 3
    modifier: Amount = 0
    free: bool = False

    def summary(self, campaign: Campaign) -> Text:
        return Text("donjon.check.summary", n=self.d6, what=self.characteristic.label)

    def run(self, draft: Draft) -> Trial:
        one = look_up(draft, self.character)
        if not self.free:
            spend_action(draft, one)
        return trial(one, self.characteristic, self.d6, by_gm(self.modifier))
