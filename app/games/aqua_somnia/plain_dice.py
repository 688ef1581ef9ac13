"""The numbered dice: a duration, a place, a count of PV. Players can reroll them too."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from app.dice.die import Die
from app.games.aqua_somnia.rerolls import Means, chosen_means
from app.rules.play import Play
from app.world.line import Line, Roll, Shown, Style
from app.world.text import Name, Percent, Text


@dataclass(frozen=True, slots=True)
class Roller:
    name: Name
    means: tuple[Means, ...] = ()


def roll_plain(play: Play, key: str, die: Die[int], what: Text, by: Roller, rule: str) -> int:
    """Told with what it is for. Any higher face would be better."""
    return roll_told(
        play, key, die, lambda face: Text("aqua-somnia.plain-roll", what=what, n=face), by, rule
    )


def roll_told(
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
        roll = Roll((Shown(die.name, face, landed.typed),), total=face)
        play.say(Line(told(face), Style.ROLL, rule=rule, roll=roll, slot=f"{key}.die"))
        goal = needed or face + 1
        if not (play.spending and face < goal <= max(die.faces)):
            break
        if not wants_a_reroll(play, f"{key}.{attempt + 1}", die, told(face), by, goal, not needed):
            break
    return face


def wants_a_reroll(
    play: Play, key: str, die: Die[int], regret: Text, by: Roller, goal: int, minor: bool = False
) -> bool:
    """The combat dice that a fighter holds in reserve cannot stand in for a numbered one."""
    odds = Percent(sum(face >= goal for face in die.faces) / die.size)
    hope = Text("aqua-somnia.reroll.hope", odds=odds, face=goal)
    hopes = {means: hope for means in by.means if means.colour is None}
    return chosen_means(play, key, by.name, regret, hopes, minor) is not None
