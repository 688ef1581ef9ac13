"""What a `roll` button says of its dice, in place of its formula."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from math import floor, isinf

from app.dice.bounds import bounds
from app.dice.rolling import exact_value
from app.dice.tree import Applied, Dice, Negative, Node, Noted, Pool, Sum, has_dice
from app.games.libre.blueprint.fields import SheetField
from app.games.libre.formulas.profile import Profile
from app.games.libre.rolls.prepared_roll import expression_of, is_a_test, odds_of_test, prepare_roll
from app.world.refusal import Invalid
from app.world.text import Text, Words

SIGNS = {"<=": "≤", ">=": "≥"}


def chance_and_dice(one: Profile, field: SheetField) -> tuple[Fraction | None, Words]:
    """Only a test has a chance. A formula that fails with this character's numbers has neither."""
    with suppress(Invalid):
        odds = odds_of_test(prepare_roll(one, field, *one.roll_modifiers))
        return odds.success if odds else None, dice_of(one, field)
    return None, ""


def dice_of(one: Profile, field: SheetField) -> Words:
    """Such as "1d20 + 3". Of a test, it gives the side that is rolled."""
    with suppress(Invalid):
        node = expression_of(prepare_roll(one, field, *one.roll_modifiers))
        if isinstance(node, Applied) and is_a_test(node):
            node = next(filter(has_dice, node.operands), node)
        return _as_sum(node) or _as_range(node)
    return ""


def _as_sum(node: Node) -> Words | None:
    """Its dice, then its numbers as one. None if it does more to its dice than add them."""
    terms = list(_terms(node, 1))
    added = floor(sum(sign * exact_value(term) for sign, term in terms if not has_dice(term)))
    parts = [(sign, _as_dice(term)) for sign, term in terms if has_dice(term)]
    if added or not parts:
        parts.append((-1 if added < 0 else 1, str(abs(added))))
    said: Words = ""
    for sign, words in parts:
        if words is None:
            return None
        lead = (" + " if said else "") if sign > 0 else (" − " if said else "−")
        said = Text("libre.sheet.terms", first=said, sign=lead, last=words)
    return said


def _terms(node: Node, sign: int) -> Iterator[tuple[int, Node]]:
    match node:
        case Sum(terms):
            for term in terms:
                yield from _terms(term, sign)
        case Negative(inner):
            yield from _terms(inner, -sign)
        case Noted(inner):
            yield from _terms(inner, sign)
        case _:
            yield sign, node


def _as_dice(node: Node) -> Words | None:
    if isinstance(node, Pool):
        return f"{node.count}d{node.sides}"
    if not isinstance(node, Dice) or has_dice(node.count):
        return None
    count, name, scoring = floor(exact_value(node.count)), node.shape.name, node.scoring
    said: Words = f"{count}{name}"
    if node.shape.verbatim:
        said = name if count == 1 else f"{count} × {name}"
    if node.explosion:
        said = Text("libre.sheet.exploding", dice=said)
    if len(kept := scoring.kept(count)) < count:
        if kept.start and kept.stop < count:
            return None
        said = Text(f"libre.sheet.{'highest' if kept.start else 'lowest'}", dice=said, n=len(kept))
    if success := scoring.success:
        key = "libre.sheet.counted-face" if success.sign == "=" else "libre.sheet.counted"
        said = Text(key, dice=said, sign=SIGNS.get(success.sign, success.sign), face=success.value)
    return said


def _as_range(node: Node) -> Words:
    least, most = bounds(node)
    if isinf(least) or isinf(most):
        return ""
    return Text("libre.sheet.range", least=floor(least), most=floor(most))
