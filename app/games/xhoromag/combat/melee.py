"""A fight as plain numbers, apart from the sheets."""

from dataclasses import dataclass, replace
from typing import Self

from app.games.xhoromag.combat.damage_table import DamageTable
from app.world.text import Name, Term


@dataclass(frozen=True, slots=True)
class Fighter:
    name: Name
    training: tuple[Term, ...]
    """Its Habileté de Combat, before anything that the fight does to it."""
    endurance: int
    damage: int = 0
    protection: int = 0
    wounds: int = 0
    """The Habileté that grave wounds have taken."""
    aid: int = 0
    """Its Facteur d'Entraide."""
    psychic: int = 0
    """What its enemy loses at every assault, whoever wins it."""


@dataclass(frozen=True, slots=True)
class Melee:
    heroine: Fighter
    enemies: tuple[Fighter, ...]
    table: DamageTable
    facing: int = 0
    """Which enemy the next assault is against."""
    alternate: bool = True
    fought: int = 0
    """The assaults so far."""
    limit: int = 0
    """The assault after which the paragraph stops the fight, if it does."""

    @property
    def enemy(self) -> Fighter:
        return self.enemies[self.facing]

    @property
    def standing(self) -> list[int]:
        return [index for index, enemy in enumerate(self.enemies) if enemy.endurance]

    @property
    def outcome(self) -> str:
        """Nothing while it goes on, and "tie" when the limit has stopped it."""
        # Ruling: if both fall at once, the fight is lost.
        if not self.heroine.endurance:
            return "lose"
        if not self.standing:
            return "win"
        return "tie" if 0 < self.limit <= self.fought else ""

    def after_assault(self, heroine: Fighter, enemy: Fighter) -> Self:
        enemies = (*self.enemies[: self.facing], enemy, *self.enemies[self.facing + 1 :])
        return replace(self, heroine=heroine, enemies=enemies, fought=self.fought + 1)

    def turned_to(self, index: int) -> Self:
        """Facing the first enemy that stands, from that index on and round again."""
        count = len(self.enemies)
        facing = min(self.standing, key=lambda each: (each - index) % count, default=self.facing)
        return replace(self, facing=facing)


@dataclass(frozen=True, slots=True)
class Blow:
    striker: Fighter
    victim: Fighter
    damage: int


@dataclass(frozen=True, slots=True)
class AssaultResult:
    before: Melee
    number: int
    advantage: int
    cell: int
    blow: Blow | None
    after: Melee
