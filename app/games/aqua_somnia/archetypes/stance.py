"""A way of fighting that an archetype can take up, until the fight ends."""

from dataclasses import dataclass

from app.games.aqua_somnia.terms import Archetype


@dataclass(frozen=True, slots=True)
class Stance:
    archetype: Archetype
    rule: str
    final: bool = False
    """It cannot be dropped."""
