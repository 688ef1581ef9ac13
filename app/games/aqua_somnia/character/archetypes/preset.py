"""What an archetype gives a character. The numbers stay editable on the tile."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from app.games.aqua_somnia.dice import Colour, CombatDie, TraitDie
from app.games.aqua_somnia.terms import Archetype
from app.world.text import Text, Words


class Equipment(NamedTuple):
    """What a fighter has on, as far as its combat die depends on it."""

    armed: bool
    firearm: bool
    protected: bool


@dataclass(frozen=True, slots=True)
class Preset:
    archetype: Archetype
    by_kit: bool = False
    """A hero gets it from a kit whose `archetype` it is, and loses it with the kit."""
    pv: int = 5
    die: CombatDie = "white"
    major_die: TraitDie = "violet"
    minor_die: TraitDie = "green"
    has_passive: bool = False
    has_weakness: bool = False
    combat_die: Callable[[Equipment], Colour] | None = None
    """It replaces whatever the kit says of fighting."""
    attacks_at_range: bool = False
    """With no weapon card."""
    peaceful: bool = False
    """Its heroic ability is no attack."""
    has_fetish: bool = False
    """It may make one without asking the GM."""

    @property
    def description(self) -> Text:
        return self._text("about")

    @property
    def passive(self) -> Words:
        return self._text("passive") if self.has_passive else ""

    @property
    def weakness(self) -> Words:
        return self._text("weakness") if self.has_weakness else ""

    def _text(self, what: str) -> Text:
        return Text(f"aqua-somnia.preset.{self.archetype or 'none'}.{what}")
