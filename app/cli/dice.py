"""`tablee roll` and `tablee odds`."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer

from app.dice.distribution import THOROUGH, Distribution, distribution
from app.dice.histogram import bars
from app.dice.rolling import roll
from app.dice.spelling import Vocabulary
from app.dice.tree import Node
from app.dice.weights import TooCostly
from app.i18n.language import language
from app.live.chance import SecretChance
from app.plugins.loading import load_games
from app.rules.rolls.expressions import explained, parsed_dice, reading
from app.world.refusal import Invalid

WIDTH = 50

say = language("en")


def print_roll(expression: str) -> None:
    with _exit_on_bad_dice(expression), explained(""):
        node = _parsed(expression)
        result = roll(node, SecretChance())
    _print(f"{result.working} = {result.total}")
    if told := reading(node):
        _print(say(told))


def print_odds(expressions: list[str], as_json: bool) -> None:
    for expression in expressions:
        with _exit_on_bad_dice(expression):
            odds = distribution(_parsed(expression), THOROUGH)
        mean = str(odds.mean) if odds.is_exact else f"{float(odds.mean):.6f}"
        if as_json:
            _print(json.dumps({"min": odds.least, "max": odds.most, "mean": mean}))
        else:
            _print(f"{expression}: mean {float(odds.mean):.2f}", *_histogram(odds))


def _histogram(odds: Distribution) -> Iterator[str]:
    found = bars(odds)
    tallest, width = max(bar.chance for bar in found), max(len(bar.label) for bar in found)
    for bar in found:
        yield f"{bar.label:>{width}} {bar.chance:7.2%} {'#' * round(WIDTH * bar.chance / tallest)}"


def _parsed(expression: str) -> Node:
    dice = {name: shape for game in load_games() for name, shape in game.dice.named.items()}
    return parsed_dice(expression, "", Vocabulary(dice))


def _print(*lines: str) -> None:
    """A Windows console may lack the signs of a working."""
    text, encoding = "\n".join(lines), sys.stdout.encoding or "utf-8"
    typer.echo(text.encode(encoding, "replace").decode(encoding))


@contextmanager
def _exit_on_bad_dice(expression: str) -> Iterator[None]:
    try:
        yield
    except (Invalid, TooCostly) as error:
        cause = say(error.text) if isinstance(error, Invalid) else say.translate("dice.too-costly")
        typer.echo(f"tablee: {expression[:80]!r}: {cause}", err=True)
        raise typer.Exit(2) from None
