"""A trait against a difficulty: the roll that most of the book comes down to."""

from dataclasses import dataclass
from typing import Literal

from app.games.aqua_somnia.dice import Colour, Grade
from app.games.aqua_somnia.throws import Hand, Stake, read_die, settle, throw
from app.games.aqua_somnia.words import Deck
from app.rules.cards.moving import deck_for, discard, draw
from app.rules.draft import Draft
from app.rules.play import Play, Verdict
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.line import Line, Roll, Style
from app.world.text import Param, Text
from app.world.waiting.question import Option, Prompt

WIN, TIE, LOSE = "win", "tie", "lose"

Difficulty = Literal["green", "violet", "passable", "assez-bien", "bien", "tres-bien", "genial"]
"""A grade that the GM names, or the die that they roll for one."""
GRADES = {grade.id: grade for grade in Grade}
DIFFICULTIES = (
    *(Choice(grade.id, grade.label) for grade in Grade if grade > Grade.NUL),
    *(Choice(die, Text(f"aqua-somnia.difficulty.{die}")) for die in ("green", "violet")),
)


@dataclass(frozen=True, slots=True)
class Trial:
    title: Line
    hand: Hand
    difficulty: Difficulty
    graded: bool = False
    """A success could still be bettered, as in crafting."""


@dataclass(frozen=True, slots=True)
class Result:
    grade: Grade
    needed: Grade

    def __bool__(self) -> bool:
        return self.grade >= self.needed


def title(key: str, rule: str, icon: str, **params: Param) -> Line:
    return Line(Text(key, **params), Style.TITLE, rule=rule, icon=icon)


def verdict(text: Text, rule: str, detail: Text | None = None, slot: str = "verdict") -> Line:
    return Line(text, Style.VERDICT, detail, rule, slot=slot)


def attempt(play: Play, trial: Trial, key: str = "trial", concludes: bool = True) -> Result:
    """Equal or better succeeds. A rule that goes on to another roll may conclude later."""
    play.say(trial.title)
    hand, needed = trial.hand, _needed(play, f"{key}.difficulty", trial.difficulty)
    thrown = throw(play, key, hand)
    if concludes:
        play.conclude(Verdict(WIN if thrown.score >= needed else LOSE))
    stake = Stake(needed.label, _goals(trial, needed))
    result = Result(Grade(settle(play, key, thrown, stake).score), needed)
    said = Text("aqua-somnia.succeeds" if result else "aqua-somnia.fails", name=hand.name)
    against = Text("aqua-somnia.against", face=result.grade.label, needed=needed.label)
    play.say(verdict(said, trial.title.rule, against, f"{key}.verdict"))
    if result.grade is Grade.CATA:
        offer_an_event(play, f"{key}.event")
    return result


def offer_an_event(play: Play, key: str) -> None:
    """A Cata lets the GM draw one, if there is a deck of them."""
    if play.look(f"{key}.deck", _has_events):
        options = (
            Option("draw", Text("aqua-somnia.event.draw"), icon="cards"),
            Option("accept", Text("aqua-somnia.event.spare"), icon="check"),
        )
        prompt = Prompt("", Text("aqua-somnia.event.offer"), options, "aqua-somnia.action")
        if play.ask(key, prompt).value == "draw":
            play.at_end(turn_up, Deck.EVENT, "aqua-somnia.action")


def turn_up(draft: Draft, role: Deck, rule: str) -> None:
    """Draws a card for the whole table to read, and discards it."""
    if deck := deck_for(draft.campaign, role):
        design = draft.campaign.designs[discard(draft, draw(draft, deck)).design]
        told = Text(
            "aqua-somnia.turned-up", deck=role.label, card=design.name, text=design.description
        )
        draft.note(told, rule=rule, icon="cards")


def _goals(trial: Trial, needed: Grade) -> tuple[Grade, ...]:
    """A die that cannot succeed can still get out of a Cata."""
    if not trial.hand.colour.chance_of(needed):
        return (Grade.NUL,)
    return tuple(grade for grade in Grade if grade >= needed) if trial.graded else (needed,)


def _has_events(campaign: Campaign) -> int:
    return int(deck_for(campaign, Deck.EVENT) is not None)


def _needed(play: Play, key: str, difficulty: Difficulty) -> Grade:
    if difficulty in GRADES:
        return GRADES[difficulty]
    score, shown = read_die(play, key, Colour(difficulty))
    told = Text(
        "aqua-somnia.difficulty.rolled", face=Grade(score).label, die=Colour(difficulty).label
    )
    play.say(Line(told, Style.ROLL, rule="aqua-somnia.action", roll=Roll((shown,))))
    return Grade(score)
