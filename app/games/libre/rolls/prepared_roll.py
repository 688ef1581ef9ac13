"""A roll before its dice are thrown: the character's numbers, the modifiers and the odds."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from app.dice.bounds import bounds
from app.dice.distribution import distribution
from app.dice.formula import read_formula
from app.dice.tree import COMPARISONS, Applied, Dice, Node, Scoring, Sum
from app.dice.weights import TooCostly
from app.games.libre.blueprint.dice import OwnDie, shapes_of
from app.games.libre.blueprint.fields import SheetField
from app.games.libre.formulas.profile import NamedValues, Profile
from app.rules.odds import Odds
from app.rules.play import Verdict
from app.rules.rolls.expressions import explained
from app.world.text import Name, Term, Words, total


@dataclass(frozen=True, slots=True)
class PreparedRoll:
    """A formula, with the values and the dice that it names, and its modifiers."""

    name: Name
    label: Words
    formula: str
    values: NamedValues
    dice: tuple[OwnDie, ...]
    terms: tuple[Term, ...]
    difficulty: int = 0


def prepare_roll(one: Profile, field: SheetField, *added: Term) -> PreparedRoll:
    """Raises `Invalid` if this sheet's numbers make nonsense of the formula."""
    prepared = PreparedRoll(
        name=one.character.named,
        label=one.blueprint.words(field.label),
        formula=field.formula,
        values=one.values_for(field.formula),
        dice=one.blueprint.dice,
        terms=(*one.modifiers(field.name), *added),
    )
    expression_of(prepared)  # Read now, so that it is refused before any die is thrown.
    return prepared


@lru_cache(maxsize=1024)
def expression_of(prepared: PreparedRoll) -> Node:
    """What modifies a test is added to the side that is tested, and not to its outcome."""
    shapes = shapes_of(prepared.dice)
    with explained(""):
        node = _as_a_test(read_formula(prepared.formula, shapes).node(dict(prepared.values)))
    if prepared.difficulty and not is_a_test(node):
        node = Applied(">=", (node, prepared.difficulty))
    if not (added := total(prepared.terms)):
        return node
    if isinstance(node, Applied) and is_a_test(node):
        tested, threshold = node.operands
        return replace(node, operands=(Sum((tested, added)), threshold))
    return Sum((node, added))


def is_a_test(node: Node) -> bool:
    return isinstance(node, Applied) and node.function in COMPARISONS


def _as_a_test(node: Node) -> Node:
    """`1d20>=15` counts the successes of one die, which is to test it."""
    if isinstance(node, Dice) and (success := node.scoring.success) and bounds(node) == (0, 1):
        die = replace(node, scoring=Scoring(node.scoring.selections))
        return Applied(success.sign, (die, success.value)) if bounds(node.count)[0] else node
    return node


@lru_cache(maxsize=1024)
def odds_of_test(prepared: PreparedRoll) -> Odds | None:
    node = expression_of(prepared)
    try:
        found = distribution(node) if is_a_test(node) else None
    except TooCostly:
        return None
    if found is None or not found.is_exact:
        return None
    chances = ((won, Fraction(ways, found.size)) for won, ways in found.weights.items())
    return Odds({Verdict("win" if won else "lose", won): chance for won, chance in chances})
