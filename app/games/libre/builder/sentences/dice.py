"""Dice as one piece of a sentence: how many, which, and how they are read."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.fields import DIE_SIZES, FieldKind
from app.games.libre.builder.excerpts import Excerpt
from app.games.libre.builder.sentences.controls import (
    Box,
    Control,
    Joined,
    OptionGroup,
    Pick,
    PickOption,
    Sentence,
    group,
    one_of,
    said,
)
from app.games.libre.builder.sentences.scope import Scope
from app.world.text import Words

MOST_LISTED = 20
RULES = {
    "": "sum",
    "kh1": "highest",
    "kl1": "lowest",
    "kh2": "highest-few",
    "kl2": "lowest-few",
    ">=5": "at-least",
    "=6": "equal",
    "<=3": "at-most",
    "!": "explode",
    "!!": "compound",
}
"""Each as it is first written. The number of those that have several is then typed."""
_RULE = r"\s*(|!!?|k[hl]1?|(?:k[hl]|[<>]?=)\s*\d+)"


class DiceParts(NamedTuple):
    whole: Excerpt
    many: Excerpt
    die: Excerpt
    rule: Excerpt


def parts_of(term: Excerpt, blueprint: Blueprint) -> DiceParts | None:
    own = "".join(f"|d?{die.name}" for die in blueprint.dice if die.name.isalpha())
    found = term.match(rf"(\d*|\(_*\))\s*(d\d+|d%|df|d\(_*\){own}){_RULE}")
    return DiceParts(term, *found) if found else None


def picks(
    at: str,
    scope: Scope,
    parts: DiceParts,
    changes: tuple[OptionGroup, ...],
    nested: Callable[[Excerpt], Sentence],
) -> Iterator[Control]:
    """A number of dice or a size that comes from the sheet stands beside the piece."""
    pool, size = parts.many.match(r"\((_*)\)"), parts.die.match(r"d\((_*)\)")
    rule, number = _rule(at, parts, changes)
    piece = [_die(at, scope, parts.die, bool(size)), rule]
    yield from nested(pool[0]) if pool else ()
    yield Joined("dice", tuple(piece if pool else [_many(at, scope, parts), *piece]), "step-roll")
    yield from nested(size[0]) if size else ()
    if rule.value:
        yield said(f"dice.{RULES[rule.value]}")
    if number:
        yield Box(said("number"), {"at": at, "span": number.span, "number": True}, number.text)


def _many(at: str, scope: Scope, parts: DiceParts) -> Pick:
    counts: dict[str, Words] = {str(n): str(n) for n in range(1, MOST_LISTED + 1)}
    counts[f"({scope.first_field(FieldKind.NUMBER)})"] = said("dice.pool")
    return one_of("dice.many", {"at": at, "span": parts.many.span}, parts.many.text or "1", counts)


def _die(at: str, scope: Scope, die: Excerpt, is_sized: bool) -> Pick:
    dice: dict[str, Words] = {f"d{sides}": f"d{sides}" for sides in (2, 3, *DIE_SIZES, "F")}
    dice |= {each.name: each.name for each in scope.blueprint.dice}
    sized = die.text if is_sized else f"d({scope.first_field(FieldKind.DIE, FieldKind.NUMBER)})"
    dice[sized] = said("dice.sized.is" if is_sized else "dice.sized")
    return one_of("dice.which", {"at": at, "span": die.span}, die.text, dice)


def _rule(
    at: str, parts: DiceParts, changes: tuple[OptionGroup, ...]
) -> tuple[Pick, Excerpt | None]:
    """With its number, if it has one to type."""
    written = parts.rule.text.lower()
    typed = [] if written in ("kh1", "kl1") else parts.rule.match(r"(\D+)(\d+)")
    if typed:
        sign = typed[0].text.lower()
        written = next(rule for rule in reversed(RULES) if rule[:-1] == sign)
    elif written in ("kh", "kl"):
        written += "1"
    rules = [PickOption(rule, said(f"dice.{name}")) for rule, name in RULES.items()]
    if parts.many.text.startswith("("):
        rules.append(PickOption("1", said("dice.fixed"), {"span": parts.many.span}))
    others = tuple(replace(each, edit={"span": parts.whole.span}) for each in changes)
    edit = {"at": at, "span": (parts.die.end, parts.whole.end)}
    pick = Pick(said("dice.rule"), edit, written, "", group("", rules) + others, "menu")
    return pick, typed[1] if typed else None
