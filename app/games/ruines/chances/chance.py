"""One thing that can still be done about a roll."""

from dataclasses import dataclass

from app.games.ruines.contest import Contest
from app.world.line import Line
from app.world.waiting.question import Option


@dataclass(frozen=True, slots=True)
class SecondChance:
    option: Option
    leads_to: Contest
    told: Line | None = None
    final: bool = False
    """Choosing it also lets the result stand."""
