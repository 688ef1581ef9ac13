"""One thing that a side can decide about a roll."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from app.games.ruines.rolls.values.contest import Contest
from app.games.ruines.rolls.values.skill_roll import SkillRoll
from app.world.line import Line
from app.world.waiting.question import Option


@dataclass(frozen=True, slots=True)
class Decision:
    option: Option
    leads_to: Contest
    told: Line | None = None
    final: bool = False
    """Choosing it also lets the result stand."""


Decisions = Callable[[Contest, SkillRoll], Iterable[Decision]]
