"""Dice that somebody wrote, in chat or on a card: reading them, and telling what they gave."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from app.dice.notation import NO_NAMES, parse
from app.dice.rolling import Result
from app.dice.spelling import Vocabulary
from app.dice.tree import COMPARISONS, Applied, Comparison, Dice, DiceError, Group, Node, Sum, walk
from app.world.line import Line, Roll, Shown, Style
from app.world.refusal import Invalid
from app.world.text import Name, Param, Text, figures

MOST_SHOWN = 24
SIGNS = {"=": "equal", "≠": "other", "<": "below", ">": "above", "<=": "at-most", ">=": "at-least"}


@contextmanager
def explained(field: str) -> Iterator[None]:
    """Turns a `DiceError` into an `Invalid` that names its cause."""
    try:
        yield
    except DiceError as error:
        raise refusal_of(error, field) from None


def refusal_of(error: DiceError, field: str = "") -> Invalid:
    code = f"dice.{error.cause}"
    return Invalid(code, field=field, position=error.position, limit=error.limit, known=error.known)


def parsed_dice(expression: str, field: str, vocabulary: Vocabulary = NO_NAMES) -> Node:
    with explained(field):
        return parse(expression, vocabulary)


def shown(node: Node, result: Result, by: Name | None = None) -> Line:
    """Players read only the total of someone veiled, and nothing of someone hidden."""
    dice = tuple(
        Shown(d.die, d.face, spent=not d.counts, verbatim=d.verbatim)
        for d in result.dice[:MOST_SHOWN]
    )
    about, total = {"name": by} if by else {}, result.total if _is_a_number(node) else None
    text = Text("chat.rolled", working=result.working, total=result.total, **about)
    if words := tuple(d.face for d in result.dice if d.verbatim and isinstance(d.face, str)):
        faces = Text("plain", text=words[:MOST_SHOWN], **about)
        text = faces if total is None else Text("dice.worded", faces=faces, sum=text)
    roll = Roll(dice, total=total, more=len(result.dice) - len(dice))
    if by and by.veiled:
        return Line(figures(text, [by]), Style.ROLL, roll=replace(roll, by=by))
    return Line(text, Style.ROLL, reading(node), roll=roll)


def _is_a_number(node: Node) -> bool:
    """Dice of words alone, which are all worth nothing, have no total."""
    terms = node.terms if isinstance(node, Sum) else (node,)
    return not all(isinstance(each, Dice) and each.shape.ends == (0, 0) for each in terms)


def reading(node: Node) -> Text | None:
    """Dialects disagree on what a comparison does, so a result says how it was read."""
    found = tuple(dict.fromkeys(text for each in walk(node) for text in _readings(each)))
    return Text("dice.reading", parts=found) if found else None


def _readings(node: Node) -> Iterator[Text]:
    def told(key: str, condition: Comparison | None) -> Iterator[Text]:
        if condition:
            when = Text(f"dice.when.{SIGNS[condition.sign]}", value=condition.value)
            yield Text(f"dice.reading.{key}", when=when)

    if isinstance(node, Dice):
        for condition in node.rerolls:
            yield from told("reroll-once" if node.rerolls_once else "reroll", condition)
        yield from told("explode", node.explosion.when if node.explosion else None)
    if isinstance(node, Dice | Group):
        yield from told("count" if isinstance(node, Dice) else "count-totals", node.scoring.success)
        yield from told("fail", node.scoring.failure)
    if isinstance(node, Applied) and node.function in COMPARISONS:
        value: Param = (
            bar if isinstance(bar := node.operands[1], int) else Text("dice.reading.other")
        )
        yield Text("dice.reading.test", when=Text(f"dice.when.{SIGNS[node.function]}", value=value))
