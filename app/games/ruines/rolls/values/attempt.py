"""All that one d12 roll depends on, read from the campaign before the die is rolled."""

from collections.abc import Iterable
from dataclasses import dataclass

from app.games.ruines.character.condition import Condition
from app.games.ruines.numbers import Numbers
from app.games.ruines.skills import Skill
from app.world.text import Name, Term, Text, Words
from app.world.waiting.question import Cost


@dataclass(frozen=True, slots=True)
class Piece:
    """A weapon or an armour whose points can be sacrificed."""

    card: str
    name: str
    points: int
    full_points: int


@dataclass(frozen=True, slots=True)
class Reserves:
    """What a hero can spend after a roll. An adversary has none."""

    destiny: int = 0
    vaillance: int = 0
    temporary: int = 0
    gear: tuple[Piece, ...] = ()


@dataclass(frozen=True, slots=True)
class Victim:
    name: Name
    protection: tuple[Term, ...]


@dataclass(frozen=True, slots=True)
class Strike:
    """What the roll does if it wins."""

    victim: Victim
    damage: tuple[Term, ...]
    bystander: Victim | None = None
    """The ally who takes a shot that goes wide."""
    stray_damage: tuple[Term, ...] = ()


@dataclass(frozen=True, slots=True)
class Feat:
    id: str
    name: Words
    damage: int = 0
    protection: int = 0
    condition: Condition | None = None
    costs: tuple[Cost, ...] = ()
    hint: Text | None = None
    needs_success: bool = False
    rule: str = "ruines.feats"
    needs_trade: bool = False
    """It is open only to a winner who has given up the damage."""

    @property
    def changes_damage(self) -> bool:
        return bool(self.damage or self.protection)


@dataclass(frozen=True, slots=True)
class Attempt:
    name: Name
    skill: Skill
    terms: tuple[Term, ...]
    numbers: Numbers
    hero: bool
    reserves: Reserves = Reserves()
    consulted: bool = False
    """Whether it is asked about tactics. An adversary on a stance is not."""
    flawed: bool = False
    """The hero plays a flaw on it."""
    prediction: tuple[int, ...] = ()
    feats: tuple[Feat, ...] = ()
    """Those that the roll could win."""
    strike: Strike | None = None
    fleeting: tuple[str, ...] = ()
    """The effects that were counted in, and that rolling the die wears off."""

    @property
    def id(self) -> str:
        return self.name.character


def nonzero(terms: Iterable[Term]) -> tuple[Term, ...]:
    return tuple(term for term in terms if term.amount)
