"""Throwing a step's dice: one by one at the table, and by what can be told apart for the odds."""

from collections.abc import Mapping
from functools import partial

from app.dice.rolling import DiePlace, Result, roll_by
from app.dice.tallies import Standing, Tallies, Tally, Watched, tallies
from app.dice.tree import Dice, Node, Pool, Shape, has_dice, walk
from app.dice.weights import TooCostly
from app.games.libre.actions import narration
from app.games.libre.actions.progress import Moment, Progress, Values
from app.games.libre.rolls.outcome import face_of
from app.rules.effects import count_down
from app.world.effect import Until

DIE_COST = 150
SIDES_A_STEP = 20


def throw(
    progress: Progress, node: Node, key: str, by: str, standing: Mapping[DiePlace, str] = {}
) -> tuple[Result, dict[DiePlace, str]]:
    """With the key of each die. One that is `standing` keeps its key, and so its face."""
    keys: dict[DiePlace, str] = {}
    counts = (each.count for each in walk(node) if isinstance(each, Pool | Dice))
    new, so_far = sum(n for n in counts if isinstance(n, int)) - len(standing), list[str]()

    def land(shape: Shape, place: DiePlace) -> int:
        progress.work.spend(DIE_COST + len(shape.values) // SIDES_A_STEP)
        keys[place] = standing.get(place) or ".".join(map(str, (key, *place)))
        # A die of another size is another die, as when a correction makes a hit critical.
        own_key, is_new = f"{keys[place]}.{shape.name}", place not in standing
        is_one_of_several = is_new and (new > 1 or so_far)
        called = (
            narration.die_asked(progress.name(by), shape.name, new, so_far)
            if is_one_of_several
            else None
        )
        face = face_of(progress.play, own_key, shape, by, called)
        if is_new:
            so_far.append(str((shape.faces or shape.values)[face]))
        return face

    result = roll_by(node, land)
    if keys and by not in progress.have_rolled:
        progress.have_rolled.add(by)
        progress.play.at_once(f"rolled.{by}", count_down, Until.ROLL, by)
    return result, keys


def amount(progress: Progress, moment: Moment, text: str, values: Values, key: str = "") -> int:
    """The total of a formula that may have dice, such as damage. The table is shown them."""
    node = progress.node(text, values)
    by = moment.target if moment.step.who == "target" else progress.actor

    def at_the_table() -> int:
        result = throw(progress, node, moment.key + key, by)[0]
        if has_dice(node):
            progress.play.say(narration.rolled(progress, moment, by, text, node, result, key))
        return result.total

    return progress.play.grouped(at_the_table, partial(_totals, progress, node))


def tallies_of(
    progress: Progress, node: Node, watched: Watched, standing: Standing = ()
) -> tuple[Tallies, dict[Tally, int]]:
    """Raises `TooCostly`. The work is counted whether or not it was remembered, and once."""
    found = tallies(node, watched, standing)
    if found not in progress.charged:
        progress.charged.add(found)
        progress.work.spend(found.cost)
    if found.weights is None:
        raise TooCostly
    return found, found.weights


def _totals(progress: Progress, node: Node) -> list[tuple[int, int]]:
    weights = tallies_of(progress, node, Watched())[1]
    return [(tally.total, weight) for tally, weight in weights.items()]
