"""A check: from one to nine d6, under a characteristic."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from app.games.donjon.actions import narration
from app.games.donjon.characters.profile import Profile, look_up
from app.games.donjon.dice import HIGHEST_DIFFICULTY, dice, gm_modifier, non_zero, rolled_by, throw
from app.games.donjon.numbers import numbers_of
from app.games.donjon.sheet import Characteristic
from app.games.donjon.tables.stray_dice import possible_mishaps, stray_die
from app.games.donjon.turns.action import take_action
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import count_down
from app.rules.play import Play, Verdict
from app.world.campaign import Campaign
from app.world.effect import Until
from app.world.entity import Amount
from app.world.text import Name, Term, Text, total


@dataclass(frozen=True, slots=True)
class Trial:
    """All that a check reads."""

    name: Name
    hostile: bool
    """An adversary rolls, which the journal shows."""
    label: Text
    """That of the characteristic."""
    count: int
    """The difficulty: how many d6."""
    ceiling: tuple[Term, ...]
    """The most that they may add up to."""
    mishaps: tuple[Term, ...]
    """The rows of the table of stray dice."""


def check(play: Play, trial: Trial) -> None:
    """« Règle par rapport aux actions envisagées ». From 1d6 to 9d6, by the difficulty."""
    play.say(narration.check_begins(trial.name, trial.count, trial.label))
    roll = roll_under(play, trial)
    play.conclude(Verdict("win" if roll.succeeds else "lose", roll.margin))
    play.say(narration.check_result(trial.name, roll.ceiling, roll.margin))


@dataclass(frozen=True, slots=True)
class RollUnder:
    ceiling: tuple[Term, ...]
    sum_of_dice: int

    @property
    def succeeds(self) -> bool:
        # Ruling: a sum equal to the characteristic succeeds.
        return self.sum_of_dice <= total(self.ceiling)

    @property
    def margin(self) -> int:
        return total(self.ceiling) - self.sum_of_dice


def roll_under(play: Play, trial: Trial, key: str = "check") -> RollUnder:
    d6 = throw(play, key, dice(trial.count, 6), trial.name)
    play.say(rolled_by(trial.name, d6, trial.hostile))
    play.at_end(count_down, Until.ROLL, trial.name.character)
    ceiling = *trial.ceiling, *stray_die(play, key, d6, trial.name, trial.mishaps)
    return RollUnder(ceiling, d6.total)


def trial_of(one: Profile, characteristic: Characteristic, d6: int, *added: Term) -> Trial:
    score = Term(characteristic.label, one.sheet.score(characteristic))
    # A house rule can ask for a sum strictly under it, which takes 1 off.
    house_rule = Term(narration.STRICTLY_UNDER, -numbers_of(one.campaign).under_by)
    return Trial(
        name=one.name,
        hostile=not one.is_hero,
        label=characteristic.label,
        count=d6,
        ceiling=(score, *one.modifiers(characteristic), *non_zero(*added, house_rule)),
        mishaps=possible_mishaps(one.campaign),
    )


class Check(Action[Trial]):
    """Rolls d6 under a characteristic. In a fight it takes the action. The GM can call for it."""

    type = "donjon.check"
    gm_fields = ("modifier", "free")
    inputs = Trial
    rule = staticmethod(check)

    characteristic: Characteristic = Characteristic.FORCE
    d6: Annotated[int, Field(ge=1, le=HIGHEST_DIFFICULTY)] = 3
    """The difficulty: how many dice."""
    modifier: Amount = 0
    """A positive one favours the character."""
    free: bool = False
    """It takes no action, as when the GM asks for it."""

    def summary(self, campaign: Campaign) -> Text:
        return narration.check_summary(self.d6, self.characteristic.label)

    def run(self, draft: Draft) -> Trial:
        one = look_up(draft, self.character)
        if not self.free:
            take_action(draft, one)
        return trial_of(one, self.characteristic, self.d6, gm_modifier(self.modifier))
