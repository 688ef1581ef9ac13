"""An action against a difficulty: the roll that most of the book comes down to."""

from dataclasses import dataclass
from typing import Literal

from app.games.aqua_somnia.character.actions import spend_action
from app.games.aqua_somnia.character.pv import require_standing
from app.games.aqua_somnia.character.traits import GENERAL, trait_named
from app.games.aqua_somnia.dice import Colour, Grade
from app.games.aqua_somnia.rolls import narration
from app.games.aqua_somnia.rolls.event_cards import offer_an_event
from app.games.aqua_somnia.rolls.throwing.coloured_dice import (
    Stake,
    Throw,
    offer_rerolls,
    read_die,
    throw,
)
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import DiceInHand, trait_dice
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play, Verdict
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id, Label
from app.world.line import Line
from app.world.text import Text

WIN, TIE, LOSE = "win", "tie", "lose"
Difficulty = Literal["green", "violet", "passable", "assez-bien", "bien", "tres-bien", "genial"]
"""A grade that the GM names, or the die that they roll for one."""
GRADES = {grade.id: grade for grade in Grade}


@dataclass(frozen=True, slots=True)
class Trial:
    """An action that is about to be rolled."""

    title: Line
    hand: DiceInHand
    difficulty: Difficulty
    graded: bool = False
    """A success could still be bettered, as in crafting."""


@dataclass(frozen=True, slots=True)
class TrialResult:
    grade: Grade
    needed: Grade

    def __bool__(self) -> bool:
        return self.grade >= self.needed


def attempt(play: Play, trial: Trial) -> TrialResult:
    """Page 24. The GM sets the difficulty, and an equal or better face succeeds."""
    needed, thrown = roll_trial(play, "trial", trial)
    play.conclude(Verdict(WIN if thrown.score >= needed else LOSE))
    result = judge_trial(play, "trial", trial, needed, thrown)
    play.settle(bool(result))
    return result


def roll_trial(play: Play, key: str, trial: Trial) -> tuple[Grade, Throw]:
    """The grade that is needed, and the first throw."""
    play.say(trial.title)
    needed = _set_difficulty(play, f"{key}.difficulty", trial.difficulty)
    return needed, throw(play, key, trial.hand)


def judge_trial(play: Play, key: str, trial: Trial, needed: Grade, thrown: Throw) -> TrialResult:
    """After any rerolls."""
    thrown = offer_rerolls(play, key, thrown, Stake(needed.label, _goals(trial, needed)))
    result = TrialResult(Grade(thrown.score), needed)
    play.say(narration.judged(key, trial.hand.name, result.grade, needed, trial.title.rule))
    if result.grade is Grade.CATA:
        offer_an_event(play, f"{key}.event")
    return result


def _set_difficulty(play: Play, key: str, difficulty: Difficulty) -> Grade:
    if difficulty in GRADES:
        return GRADES[difficulty]
    score, shown = read_die(play, key, Colour(difficulty))
    play.say(narration.difficulty_rolled(Colour(difficulty), Grade(score), shown))
    return Grade(score)


def _goals(trial: Trial, needed: Grade) -> tuple[Grade, ...]:
    """A die that cannot succeed can still get out of a Cata."""
    if not trial.hand.colour.chance_of(needed):
        return (Grade.NUL,)
    return tuple(grade for grade in Grade if grade >= needed) if trial.graded else (needed,)


def act(play: Play, trial: Trial) -> None:
    attempt(play, trial)


class Act(Action[Trial]):
    """Rolls a trait against a difficulty. In a fight it takes the action, unless it is `free`."""

    type = "aqua-somnia.action"
    inputs = Trial
    rule = staticmethod(act)

    using: Id = GENERAL.id
    """`major` or `minor` for a kit's trait, `first` or `second` for one of the tile, `general`,
    `untrained`, or a Colosse's `strength`.
    """
    difficulty: Difficulty = "passable"
    """A grade, or the `green` or `violet` die that is rolled for one."""
    what: Label = ""
    """What is attempted."""
    fetish: bool = False
    """Adds a green die from the fetish's reserve."""
    free: bool = False
    """In a fight it takes no action, as for a roll to resist something."""

    def summary(self, campaign: Campaign) -> Text:
        return narration.action_called(self.what, self.difficulty)

    def run(self, draft: Draft) -> Trial:
        one = draft.character(self.character)
        trait = trait_named(draft, one, self.using)
        pay_for_roll(draft, one, self.free)
        told = narration.acts(one.named, self.what or trait.label)
        return Trial(told, trait_dice(draft, one, trait, self.fetish), self.difficulty)


def pay_for_roll(draft: Draft, one: Character, free: bool) -> None:
    if free:
        require_standing(draft, one)
    else:
        spend_action(draft, one)
