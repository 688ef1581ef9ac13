"""A formula in a character's hands: its numbers, its modifiers, its dice and its odds."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import count

from app.dice.bounds import bounds
from app.dice.die import Die
from app.dice.distribution import distribution
from app.dice.rolling import WRITTEN, Result, roll_by
from app.dice.spelling import Vocabulary
from app.dice.tree import COMPARISONS, Applied, Dice, Node, Pool, Scoring, Shape, Sum, walk
from app.dice.weights import TooCostly
from app.games.libre.blueprint import OwnDie, SheetField
from app.games.libre.values import Profile, Values
from app.rules.odds import Odds
from app.rules.play import Legend, Play, Verdict
from app.rules.rolls.expressions import explained, parsed_dice, shown
from app.world.line import Line
from app.world.text import Name, Term, Text, figures, total


@dataclass(frozen=True, slots=True)
class Throw:
    """A formula, with all that it names."""

    name: Name
    label: str
    formula: str
    values: Values
    dice: tuple[OwnDie, ...]
    terms: tuple[Term, ...]

    @staticmethod
    def of(one: Profile, field: SheetField, modifier: int = 0) -> "Throw":
        """Raises `Invalid` if this sheet's numbers make nonsense of the formula."""
        extra = (Term(Text("libre.modifier"), modifier),) if modifier else ()
        values, terms = one.values_for(field.formula), (*one.modifiers(field.name), *extra)
        name, dice = one.character.named, one.blueprint.dice
        throw = Throw(name, field.label, field.formula, values, dice, terms)
        tree(throw)
        return throw


@dataclass(frozen=True, slots=True)
class Outcome:
    score: int
    """The total, or for a test, the side that is tested."""
    passed: bool | None = None
    goal: Text | None = None


def thrown(play: Play, throw: Throw, *heading: Line) -> Outcome:
    """Die by die, so that each can be a physical one, and a correction keeps them all."""
    node, name = tree(throw), throw.name

    def rolled(part: Node) -> Result:
        """A part that starts the formula finds the same dice again."""
        places = count()
        with explained(""):
            return roll_by(part, lambda shape: _land(play, name.character, next(places), shape))

    result = rolled(node)
    outcome = Outcome(result.total)
    if isinstance(node, Applied) and is_a_test(node):
        (tested, bar), passed = node.operands, bool(result.total)
        outcome = Outcome(rolled(tested).total, passed)
        if not any(isinstance(each, Pool | Dice) for each in walk(bar)):
            sign = WRITTEN.get(node.function, node.function)
            goal = Text("libre.goal", score=outcome.score, sign=sign, bar=rolled(bar).working)
            node, result, outcome = tested, rolled(tested), replace(outcome, goal=goal)
    play.say(*heading)
    if throw.terms:
        told = Text("libre.modified", name=name, terms=throw.terms)
        play.say(Line(figures(told, [name]), icon="star"))
    play.say(shown(node, result, name))
    return outcome


def _land(play: Play, character: str, place: int, shape: Shape) -> int:
    die, legend = _in_hand(shape)
    return play.roll(f"{character}.{place}", die, character, legend).face - 1


@lru_cache(maxsize=64)
def _in_hand(shape: Shape) -> tuple[Die[int], Legend]:
    """Its faces are numbered, since two of them may show the same word."""
    faces = tuple(Text("plain", text=face) for face in shape.faces or shape.values)
    return Die.of(shape.name, range(1, len(faces) + 1)), Legend(
        Text("plain", text=shape.name), faces
    )


def is_a_test(node: Node) -> bool:
    return isinstance(node, Applied) and node.function in COMPARISONS


@lru_cache(maxsize=1024)
def tree(throw: Throw) -> Node:
    """What modifies a test is added to the side that is tested, and not to its outcome."""
    shapes = {die.name: die.shape for die in throw.dice}
    node = _as_a_test(parsed_dice(throw.formula, "", Vocabulary(shapes, dict(throw.values))))
    if not (added := total(throw.terms)):
        return node
    if isinstance(node, Applied) and is_a_test(node):
        tested, bar = node.operands
        return replace(node, operands=(Sum((tested, added)), bar))
    return Sum((node, added))


def _as_a_test(node: Node) -> Node:
    """`1d20>=15` counts the successes of one die, which is to test it."""
    if isinstance(node, Dice) and (success := node.scoring.success) and bounds(node) == (0, 1):
        die = replace(node, scoring=Scoring(node.scoring.selections))
        return Applied(success.sign, (die, success.value)) if bounds(node.count)[0] else node
    return node


@lru_cache(maxsize=1024)
def odds_of_test(throw: Throw) -> Odds | None:
    try:
        found = distribution(node) if is_a_test(node := tree(throw)) else None
    except TooCostly:
        return None
    if found is None or not found.is_exact:
        return None
    chances = ((won, Fraction(ways, found.size)) for won, ways in found.weights.items())
    return Odds({Verdict("win" if won else "lose", won): chance for won, chance in chances})
