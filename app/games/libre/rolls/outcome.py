"""Throwing a formula's dice, one by one, so that each can be a physical die."""

from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import count

from app.dice.die import Die
from app.dice.rolling import DiePlace, Result, roll_by
from app.dice.tree import Applied, Node, Shape, has_dice
from app.games.libre.rolls.prepared_roll import PreparedRoll, expression_of, is_a_test
from app.rules.play import Legend, Play
from app.rules.rolls.expressions import explained
from app.world.text import Text


@dataclass(frozen=True, slots=True)
class Goal:
    """What a test had to reach, if no die decides that."""

    sign: str
    threshold: Result


@dataclass(frozen=True, slots=True)
class Outcome:
    node: Node
    """The part of the formula whose working is shown, with its `result`."""
    result: Result
    score: int
    """The total, or for a test, the side that is tested."""
    passed: bool | None = None
    """None if it is not a test."""
    goal: Goal | None = None


def throw_dice(play: Play, prepared: PreparedRoll) -> Outcome:
    node, rolled = expression_of(prepared), partial(_rolled, play, prepared.name.character)
    whole = rolled(node)
    if not (isinstance(node, Applied) and is_a_test(node)):
        return Outcome(node, whole, whole.total)
    tested, threshold = node.operands
    result, passed = rolled(tested), bool(whole.total)
    if has_dice(threshold):
        return Outcome(node, whole, result.total, passed)
    return Outcome(tested, result, result.total, passed, Goal(node.function, rolled(threshold)))


def _rolled(play: Play, character: str, part: Node) -> Result:
    """Dice are keyed by their place, so a test's left side, read again, gets the same faces."""
    places = count()

    def land(shape: Shape, _: DiePlace) -> int:
        return face_of(play, f"{character}.{next(places)}", shape, character)

    with explained(""):
        return roll_by(part, land)


def face_of(play: Play, key: str, shape: Shape, by: str, called: Text | None = None) -> int:
    """The index, from 0, of the face that one die lands on."""
    die, legend = _numbered(shape)
    legend = Legend(called, legend.faces) if called else legend
    return play.roll(key, die, by, legend).face - 1


@lru_cache(maxsize=64)
def _numbered(shape: Shape) -> tuple[Die[int], Legend]:
    """Its faces go by number, since two of them may show the same word."""
    faces = tuple(Text("plain", text=face) for face in shape.faces or shape.values)
    legend = Legend(Text("plain", text=shape.name), faces)
    return Die.of(shape.name, range(1, len(faces) + 1)), legend
