"""Skills, which have any name, and tests of them against a level."""

from dataclasses import dataclass

from app.games.escarmouche.effects import after_rolling, bonuses
from app.games.escarmouche.health import wound
from app.games.escarmouche.numbers import numbers_of
from app.games.escarmouche.rounds import end_turn, require_able, require_turn
from app.games.escarmouche.sheet import MOST_SKILLS, Score, sheet_of, write
from app.games.escarmouche.throws import Throw
from app.rules.command import Access, Action, Command
from app.rules.draft import Draft
from app.rules.play import Play, Verdict
from app.world.campaign import Campaign
from app.world.entity import Amount, Count, Id, Label, Title
from app.world.line import GM, Line, Style
from app.world.refusal import Invalid
from app.world.text import Name, Term, Text, Words
from app.world.waiting.question import Option, Prompt, Share

RULE = "escarmouche.skill-test"


@dataclass(frozen=True, slots=True)
class Trial:
    sides: int
    throw: Throw
    summary: Text
    level: int
    takes_turn: bool


def put_to_the_test(play: Play, trial: Trial) -> None:
    name = trial.throw.name
    die = play.pool("test", 1, trial.sides, name.character)
    margin = trial.throw.score(die) - trial.level
    result = "fumble" if die.total == 1 else "win" if margin >= 0 else "lose"
    play.conclude(Verdict("win" if result == "win" else "lose", die.total))

    title = Text("escarmouche.test.title", name=name, test=trial.summary)
    verdict = Text(f"escarmouche.test.{result}", name=name)
    play.say(
        Line(title, Style.TITLE, rule=RULE, icon="die"),
        trial.throw.line(trial.sides, die),
        Line(verdict, Style.VERDICT, rule=RULE, margin=None if die.total == 1 else margin),
    )
    if result == "fumble":
        _mishap(play, name)
    play.at_end(after_rolling, name.character)
    if trial.takes_turn:
        play.at_end(end_turn, name.character)


def _mishap(play: Play, name: Name) -> None:
    """What a serious failure costs is for the GM to say."""
    points = Share("points", Text("escarmouche.field.hit_points"), most=99, default=1)
    options = (
        Option("wound", Text("escarmouche.mishap.wound"), icon="drop", shares=(points,)),
        Option("story", Text("escarmouche.mishap.story"), icon="quill"),
    )
    title = Text("escarmouche.mishap.ask", name=name)
    answer = play.ask("mishap", Prompt("", title, options, RULE, minor=True))
    if lost := answer.shares.get("points"):
        play.at_end(wound, name.character, lost)
    else:
        play.say(Line(Text("escarmouche.mishap.told", name=name), rule=RULE))


class SkillTest(Action[Trial]):
    """`other` is a skill typed in, which outranks the one picked from a list."""

    type = RULE
    gm_fields = ("modifier",)
    inputs = Trial
    rule = staticmethod(put_to_the_test)

    skill: Label = ""
    other: Label = ""
    level: Count = 10
    takes_turn: bool = False
    modifier: Amount = 0

    def summary(self, campaign: Campaign) -> Text:
        return Text("escarmouche.test.summary", skill=self._label, n=self.level)

    def run(self, draft: Draft) -> Trial:
        campaign, one = draft.campaign, draft.character(self.character)
        (require_turn if self.takes_turn else require_able)(draft, one)
        score = sheet_of(one).skill(self.other or self.skill) or 0
        terms = (Term(self._label, score), *bonuses(campaign, one, "test", self.modifier))
        throw, sides = Throw(one.named, not one.is_hero, 1, terms), numbers_of(campaign).die
        return Trial(sides, throw, self.summary(campaign), self.level, self.takes_turn)

    @property
    def _label(self) -> Words:
        return self.other or self.skill or Text("escarmouche.test.untrained")


class SetSkill(Command):
    """Without a score, the skill is forgotten."""

    type = "escarmouche.skill"
    access = Access.OWNER
    edits_a_sheet = True

    character: Id
    name: Title
    score: Score | None = None

    def subject(self, campaign: Campaign) -> str:
        return self.character

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        skills, name = dict(sheet_of(one).skills), sheet_of(one).own_name(self.name)
        if self.score is None:
            skills.pop(name, None)
            told = Text("escarmouche.skill.forgotten", name=one.named, skill=name)
        else:
            skills[name] = self.score
            told = Text("escarmouche.skill.set", name=one.named, skill=name, n=self.score)
        if len(skills) > MOST_SKILLS:
            raise Invalid("invalid.too-many", field="name", limit=MOST_SKILLS)
        write(draft, one.id, skills=skills)
        draft.say(Line(told, icon="quill", audience=None if one.is_hero else (GM, draft.seat.id)))
