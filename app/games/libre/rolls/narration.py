"""What the journal says of a roll."""

from collections.abc import Iterator

from app.dice.rolling import WRITTEN
from app.games.libre.rolls.outcome import Outcome
from app.games.libre.rolls.prepared_roll import PreparedRoll
from app.rules.rolls.expressions import shown
from app.world.line import Line, Style
from app.world.text import Text, figures

MODIFIER = Text("libre.modifier")


def roll_begins(prepared: PreparedRoll) -> Line:
    text = Text("libre.rolls", name=prepared.name, label=prepared.label)
    return Line(text, Style.TITLE, Text("plain", text=prepared.formula), "libre.roll", "die")


def working(prepared: PreparedRoll, outcome: Outcome) -> Iterator[Line]:
    if prepared.terms:
        modified = Text("libre.modified", name=prepared.name, terms=prepared.terms)
        yield Line(figures(modified, [prepared.name]), icon="star")
    yield shown(outcome.node, outcome.result, prepared.name)


def verdict(prepared: PreparedRoll, outcome: Outcome) -> Line:
    text = Text("libre.success" if outcome.passed else "libre.failure", name=prepared.name)
    if (goal := outcome.goal) is None:
        return Line(text, Style.VERDICT)
    sign = WRITTEN.get(goal.sign, goal.sign)
    detail = Text("libre.goal", score=outcome.score, sign=sign, bar=goal.threshold.working)
    return Line(text, Style.VERDICT, figures(detail, [prepared.name]))
