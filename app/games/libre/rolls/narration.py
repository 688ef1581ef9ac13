"""What the journal says of a roll."""

from collections.abc import Iterator

from app.dice.rolling import WRITTEN
from app.games.libre.rolls.outcome import Outcome
from app.games.libre.rolls.throw import Throw
from app.rules.rolls.expressions import shown
from app.world.line import Line, Style
from app.world.text import Text, figures

MODIFIER = Text("libre.modifier")


def roll_begins(throw: Throw) -> Line:
    text = Text("libre.rolls", name=throw.name, label=throw.label)
    return Line(text, Style.TITLE, Text("plain", text=throw.formula), "libre.roll", "die")


def working(throw: Throw, outcome: Outcome) -> Iterator[Line]:
    if throw.terms:
        modified = Text("libre.modified", name=throw.name, terms=throw.terms)
        yield Line(figures(modified, [throw.name]), icon="star")
    yield shown(outcome.node, outcome.result, throw.name)


def verdict(throw: Throw, outcome: Outcome) -> Line:
    text = Text("libre.success" if outcome.passed else "libre.failure", name=throw.name)
    if (goal := outcome.goal) is None:
        return Line(text, Style.VERDICT)
    sign = WRITTEN.get(goal.sign, goal.sign)
    detail = Text("libre.goal", score=outcome.score, sign=sign, bar=goal.threshold.working)
    return Line(text, Style.VERDICT, figures(detail, [throw.name]))
