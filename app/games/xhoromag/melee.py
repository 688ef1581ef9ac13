"""A fight as plain numbers, and what one assault does to them."""

from dataclasses import dataclass, replace

from app.games.xhoromag.damage_table import DamageTable
from app.world.text import Name, Term, Text, total

GRAVE = 12
"""The damage from which a wound is grave, and the Endurance below which weakness is."""
WEAKNESS = 2


def gravity(damage: int) -> int:
    """The Habileté that a blow costs: 1 from 12, and 1 more past each further multiple."""
    return max(1, (damage - 1) // GRAVE) if damage >= GRAVE else 0


@dataclass(frozen=True, slots=True)
class Fighter:
    name: Name
    training: tuple[Term, ...]
    """Its Habileté, before anything that the fight does to it."""
    endurance: int
    damage: int = 0
    protection: int = 0
    wounds: int = 0
    aid: int = 0
    psychic: int = 0
    """What its enemy loses at every assault, whoever wins it."""

    @property
    def is_weak(self) -> bool:
        return self.endurance < GRAVE

    def skill(self, aid: int = 0) -> tuple[Term, ...]:
        strains = (
            Term(Text("xhoromag.term.wounds"), -self.wounds),
            Term(Text("xhoromag.term.weakness"), -WEAKNESS if self.is_weak else 0),
            Term(Text("xhoromag.term.aid"), 0 if self.is_weak else aid),
        )
        return (*self.training, *(term for term in strains if term.amount))

    def hurt(self, blow: int, drained: int = 0) -> "Fighter":
        left = max(0, self.endurance - blow - drained)
        return replace(self, endurance=left, wounds=self.wounds + gravity(blow))


def blows(cell: int, heroine: Fighter, enemy: Fighter) -> tuple[int, int]:
    """The damage that the heroine takes, and the damage that she deals. One of them is 0."""
    striker, victim = (heroine, enemy) if cell > 0 else (enemy, heroine)
    damage = max(0, abs(cell) + striker.damage - victim.protection) if cell else 0
    return (0, damage) if cell > 0 else (damage, 0)


@dataclass(frozen=True, slots=True)
class Melee:
    heroine: Fighter
    enemies: tuple[Fighter, ...]
    table: DamageTable
    facing: int = 0
    """Which enemy the next assault is against."""
    alternate: bool = True
    fought: int = 0
    limit: int = 0
    """The assault after which the paragraph stops the fight, if it does."""

    @property
    def enemy(self) -> Fighter:
        return self.enemies[self.facing]

    @property
    def standing(self) -> list[int]:
        return [place for place, enemy in enumerate(self.enemies) if enemy.endurance]

    def skill_of(self, place: int) -> tuple[Term, ...]:
        """The dead are below the threshold of weakness too, so they give no aid."""
        companions = (enemy for other, enemy in enumerate(self.enemies) if other != place)
        return self.enemies[place].skill(sum(one.aid for one in companions if not one.is_weak))

    @property
    def advantage(self) -> int:
        return total(self.heroine.skill()) - total(self.skill_of(self.facing))

    def cell(self, number: int) -> int:
        return self.table.band(self.advantage).cells[number]

    @property
    def outcome(self) -> str:
        """Nothing while it goes on, and "tie" when the limit has stopped it."""
        if not self.heroine.endurance:
            return "lose"
        if not self.standing:
            return "win"
        return "tie" if 0 < self.limit <= self.fought else ""

    def after(self, number: int) -> "Melee":
        taken, dealt = blows(self.cell(number), self.heroine, self.enemy)
        enemies = list(self.enemies)
        enemies[self.facing] = self.enemy.hurt(dealt, self.heroine.psychic)
        fought = replace(
            self, heroine=self.heroine.hurt(taken), enemies=tuple(enemies), fought=self.fought + 1
        )
        return fought.turned_to(self.facing + 1 if self.alternate else self.facing)

    def turned_to(self, place: int) -> "Melee":
        """Facing the first enemy that stands, from that place on and round again."""
        count = len(self.enemies)
        facing = min(self.standing, key=lambda each: (each - place) % count, default=self.facing)
        return replace(self, facing=facing)
