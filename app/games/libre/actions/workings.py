"""How a roll's total is written out: as labelled terms if it is a plain sum, or else in full."""

import re
from collections.abc import Iterator

from app.dice.rolling import exact_value
from app.dice.tree import Applied, Dice, Group, Negative, Node, Noted, Pool, Sum, has_dice
from app.games.libre.actions.prepared_action import ActionWords
from app.games.libre.actions.progress import Progress
from app.games.libre.blueprint.blueprint import LANGUAGES
from app.world.text import Term, Text, Words


def terms_of(progress: Progress, node: Node, total: int) -> list[Term] | None:
    """What is added to one handful of dice, if that is all that the roll is."""
    match without_notes(node):
        case Applied("max", (int(least), inner) | (inner, int(least))) if total > least:
            node = inner  # A floor, as on damage less armour, that has changed nothing.
    parts = list(_summands(node))
    dice = [part for part in parts if has_dice(part)]
    amounts = [(part, exact_value(part)) for part in parts if not has_dice(part)]
    if dice[1:] or not _is_a_handful(dice[0]) or any(amount % 1 for _, amount in amounts):
        return None
    words = progress.prepared.words
    return [Term(words.of(_label_on(part)), int(amount)) for part, amount in amounts if amount]


def in_each_language(working: str, words: ActionWords) -> Words:
    """The dice write their working with the labels as the game has them, each after a space."""
    said = {
        written: each.params
        for written, each in words.translated
        if isinstance(each, Text) and f" {written}" in working
    }
    if not said:
        return working
    labels = re.compile(f"(?<= )({'|'.join(map(re.escape, sorted(said, key=len)[::-1]))})")
    parts = labels.split(working)
    translated = {
        code: "".join(str(said[part][code]) if n % 2 else part for n, part in enumerate(parts))
        for code in LANGUAGES
    }
    return Text("libre.words", **translated)


def without_notes(node: Node) -> Node:
    while isinstance(node, Noted):
        node = node.of
    return node


def _is_a_handful(node: Node) -> bool:
    """Its worth is the sum of the dice that count."""
    match without_notes(node):
        case Dice(scoring=scoring):
            return not scoring.success
        case Group(items, scoring):
            return not scoring.success and all(map(_is_a_handful, items))
        case other:
            return isinstance(other, Pool)


def _summands(node: Node) -> Iterator[Node]:
    if isinstance(inner := without_notes(node), Sum) and has_dice(inner):
        yield from (part for term in inner.terms for part in _summands(term))
    else:
        yield node


def _label_on(node: Node) -> str:
    node = node.of if isinstance(node, Negative) else node
    return node.label if isinstance(node, Noted) else ""
