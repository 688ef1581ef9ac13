"""Whether a formula makes sense, before any sheet has given it numbers."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import islice

from app.dice.bounds import bounds
from app.dice.formula import MOST_SIDES, Formula, read_formula
from app.dice.tree import Dice, DiceError, Node, Pool, walk
from app.games.libre.blueprint.blueprint import Blueprint
from app.rules.rolls.expressions import explained
from app.world.refusal import Invalid

MOST_SUGGESTED = 12


def check_formula(
    blueprint: Blueprint,
    text: str,
    field: str = "",
    no_dice: str = "",
    check_name: Callable[[str], None] | None = None,
) -> Formula:
    """Raises `Invalid` unless some sheet could use it: `@a/@b` only fails where `@b` is 0.

    `no_dice` is the refusal for dice, where there can be none. Its names are by default a sheet's.
    """
    try:
        if not text:
            raise Invalid("invalid.empty")
        with explained(""):
            formula = read_formula(text, blueprint.shapes)
            for name in formula.names:
                (check_name or partial(check_sheet_name, blueprint))(name)
            if no_dice and formula.calculation is None:
                raise Invalid(no_dice)
            if _most_sides(formula) > MOST_SIDES:
                raise Invalid("libre.too-many-sides", limit=MOST_SIDES)
    except Invalid as refusal:
        refusal.field = field
        raise
    return formula


def check_sheet_name(
    blueprint: Blueprint, name: str, prefix: str = "", others: Iterable[str] = (), own: str = ""
) -> None:
    """`others` are more names that would have done, and `own` is one that would not."""
    if name in blueprint.readable:
        return
    if name in blueprint.fields_by_name:
        raise Invalid("libre.not-a-number", name=prefix + name)
    on_sheets = (prefix + each for each in blueprint.readable if each != own)
    raise unknown_name(prefix + name, (*others, *islice(on_sheets, MOST_SUGGESTED)))


def unknown_name(name: str, others: Iterable[str]) -> Invalid:
    known = tuple(f"@{each}" for each in islice(others, MOST_SUGGESTED))
    return Invalid("libre.unknown-name" if known else "libre.no-names", name=name, known=known)


def made_up(names: Sequence[str]) -> list[dict[str, int]]:
    """Sheets to try a formula on. In all but the first, values differ, so `@a-@b` is not 0."""
    rising = {name: place for place, name in enumerate(names, 2)}
    falling = {name: place for place, name in enumerate(reversed(names), 20)}
    return [dict.fromkeys(names, 1), falling, rising]


def how_many_dice(formula: Formula) -> float:
    """At most, on a made-up sheet, before any explodes. The formula has been checked."""
    return sum(float(bounds(each.count)[1]) for each in _dice_in(formula))


@lru_cache(maxsize=8192)
def _most_sides(formula: Formula) -> int:
    return max((len(each.shape.values) for each in _dice_in(formula)), default=0)


def _dice_in(formula: Formula) -> list[Dice]:
    parts = (each.in_full if isinstance(each, Pool) else each for each in walk(_tried(formula)))
    return [each for each in parts if isinstance(each, Dice)]


def _tried(formula: Formula) -> Node:
    *others, last = made_up(formula.names)
    for values in others:
        with suppress(DiceError):
            return formula.node(values, whole=True)
    return formula.node(last, whole=True)
