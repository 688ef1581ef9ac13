"""The numbered dice: a duration, a place, a count of PV. Players can reroll them too."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import count

from app.dice.die import Die, F
from app.games.aqua_somnia.rolls import narration
from app.games.aqua_somnia.rolls.reroll import RerollMeans, chosen_means
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.line import Shown
from app.world.text import Name, Text


@dataclass(frozen=True, slots=True)
class Roller:
    name: Name
    means: tuple[RerollMeans, ...] = ()


def roll_number(play: Play, key: str, die: Die[int], what: Text, by: Roller, rule: str) -> int:
    """Told with what it is for. Any higher face would be better."""
    return roll_and_tell(play, key, die, partial(narration.number, what), by, rule)


def roll_and_tell(
    play: Play,
    key: str,
    die: Die[int],
    told: Callable[[int], Text],
    by: Roller,
    rule: str,
    needed: int = 0,
) -> int:
    """Rerolls are offered below the face that is `needed`, or without one, below the highest."""
    for attempt in count():
        landed = play.roll(f"{key}.{attempt}" if attempt else key, die, by.name.character)
        face = landed.face
        shown = Shown(die.name, face, landed.typed)
        play.say(narration.number_rolled(key, told(face), shown, face, rule))
        goal = needed or face + 1
        if not (play.spending and face < goal <= max(die.faces)):
            break
        if not wants_a_reroll(play, f"{key}.{attempt + 1}", die, told(face), by, goal, not needed):
            break
    return face


def wants_a_reroll(
    play: Play, key: str, die: Die[int], shortfall: Text, by: Roller, goal: int, minor: bool = False
) -> bool:
    """The combat dice that a fighter holds in reserve cannot stand in for a numbered one."""
    prospect = narration.prospect(sum(face >= goal for face in die.faces) / die.size, goal)
    prospects = {means: prospect for means in by.means if means.colour is None}
    return chosen_means(play, key, by.name, shortfall, prospects, minor) is not None


def roll_at_once(draft: Draft, die: Die[F]) -> F:
    """Outside an action: nobody can type it in or reroll it."""
    draft.revealing = True
    return die.face_at(draft.chance.below(die.size))
