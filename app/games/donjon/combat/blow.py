"""All that an attack reads, and the four ways in which it can end."""

from dataclasses import dataclass
from enum import StrEnum

from app.games.donjon.dice import DiceSum
from app.games.donjon.tables.rolling import TableDie
from app.world.text import Name, Term, Text, Words


@dataclass(frozen=True, slots=True)
class Blow:
    attacker: Name
    hostile: bool
    """An adversary rolls, which the journal shows."""
    target: Name
    weapon: Words
    needed: tuple[Term, ...]
    """What the d20 must reach."""
    damage: DiceSum
    damage_bonuses: tuple[Term, ...]
    perfect_blow_die: TableDie
    mishaps: tuple[Term, ...]
    """The rows of the table of stray dice."""
    fumble_die: TableDie | None = None
    """None for the thief who cannot fumble."""
    credit: Text | None = None
    """The line that names the tables of ours that it used."""

    @property
    def can_fumble(self) -> bool:
        return self.fumble_die is not None


class AttackResult(StrEnum):
    PERFECT_BLOW = "perfect"
    HIT = "hit"
    MISS = "miss"
    FUMBLE = "fumble"

    @property
    def hits(self) -> bool:
        return self in (AttackResult.PERFECT_BLOW, AttackResult.HIT)

    @property
    def is_critical(self) -> bool:
        return self in (AttackResult.PERFECT_BLOW, AttackResult.FUMBLE)
