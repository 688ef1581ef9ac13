"""A die and a skill, against the level that the GM names."""

from dataclasses import dataclass

from app.games.escarmouche.combat.rounds.round import pass_the_turn, require_turn
from app.games.escarmouche.dice import Throw, roll_line
from app.games.escarmouche.effects import count_a_roll, modifiers
from app.games.escarmouche.hit_points.thresholds import require_standing
from app.games.escarmouche.hit_points.wounds import wound
from app.games.escarmouche.numbers import numbers_of
from app.games.escarmouche.sheet import sheet_of
from app.games.escarmouche.skills import narration
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play, Verdict
from app.world.campaign import Campaign
from app.world.entity import Amount, Count, Label
from app.world.text import Name, Term, Text

SERIOUS_FAILURE = 1
"""The face of the die."""


@dataclass(frozen=True, slots=True)
class SkillRoll:
    sides: int
    throw: Throw
    summary: Text
    level: int
    takes_turn: bool


def skill_test(play: Play, test: SkillRoll) -> None:
    """Chapter 2, "Compétences"."""
    roller = test.throw.name
    die = play.pool("test", 1, test.sides, roller.character)
    score = test.throw.score(die)
    fails_seriously = die.total == SERIOUS_FAILURE
    succeeds = score >= test.level and not fails_seriously
    play.conclude(Verdict("win" if succeeds else "lose", die.total))

    play.say(narration.test_begins(roller, test.summary), roll_line(test.throw, test.sides, die))
    if fails_seriously:
        serious_failure(play, roller)
    elif succeeds:
        play.say(narration.succeeds(roller, score - test.level))
    else:
        play.say(narration.fails(roller, score - test.level))
    play.at_end(count_a_roll, roller.character)
    if test.takes_turn:
        play.at_end(pass_the_turn, roller.character)


def serious_failure(play: Play, roller: Name) -> None:
    """Chapter 2, "Compétences". The GM says what comes of it."""
    play.say(narration.fails_seriously(roller))
    answer = play.ask("mishap", narration.consequence_question(roller))
    hit_points_lost = answer.shares.get("points")
    if hit_points_lost:
        play.at_end(wound, roller.character, hit_points_lost)
    else:
        play.say(narration.consequence_is_told(roller))


class SkillTest(Action[SkillRoll]):
    """Rolls a die and a skill against `level`. On a 1, the GM is asked what it costs."""

    type = "escarmouche.skill-test"
    gm_fields = ("modifier",)
    inputs = SkillRoll
    rule = staticmethod(skill_test)

    skill: Label = ""
    """Its name. One that the character lacks counts as 0."""
    other: Label = ""
    """A name that is typed rather than picked. It outranks `skill`."""
    level: Count = 10
    """The total to reach."""
    takes_turn: bool = False
    """In a fight, the test is the turn's action. Otherwise it is free."""
    modifier: Amount = 0

    def summary(self, campaign: Campaign) -> Text:
        return narration.test_summary(self.other or self.skill, self.level)

    def run(self, draft: Draft) -> SkillRoll:
        campaign, roller = draft.campaign, draft.character(self.character)
        if self.takes_turn:
            require_turn(draft, roller)
        else:
            require_standing(draft, roller)
        skill = self.other or self.skill
        # Ruling: a skill that the character lacks counts as 0.
        score = Term(skill or narration.UNTRAINED, sheet_of(roller).skill(skill) or 0)
        terms = (score, *modifiers(campaign, roller, "test", self.modifier))
        throw = Throw(roller.named, not roller.is_hero, 1, terms)
        sides = numbers_of(campaign).die
        return SkillRoll(sides, throw, self.summary(campaign), self.level, self.takes_turn)
