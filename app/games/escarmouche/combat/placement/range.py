"""How far a weapon reaches, and how far apart two characters are."""

from dataclasses import dataclass

from app.games.escarmouche.combat import narration
from app.games.escarmouche.numbers import numbers_of
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character

RULE = "escarmouche.range"


@dataclass(frozen=True, slots=True)
class Range:
    """In metres."""

    minimum: int
    maximum: int

    def covers(self, metres: float | None) -> bool:
        return metres is None or self.minimum <= metres <= self.maximum


def melee_range(campaign: Campaign) -> Range:
    """Chapter 1, "Placement": up to 5 m."""
    return Range(0, numbers_of(campaign).melee_reach)


def printed_range(minimum: int, maximum: int, melee: Range) -> Range:
    """Chapter 1, "Placement": a ranged weapon has its own. With no maximum, that of melee holds."""
    return Range(minimum, maximum or melee.maximum)


def require_range(draft: Draft, attacker: Character, target: Character, reach: Range) -> None:
    """Chapter 1, "Placement": the target is neither too far nor too near."""
    metres = metres_between(draft.campaign, attacker, target)
    # Ruling: for anyone off the map, range is left to the GM.
    if metres is None or attacker is target:
        return
    gap = narration.in_metres(metres)
    draft.require(metres <= reach.maximum, "escarmouche.too-far", RULE, gap=gap, n=reach.maximum)
    draft.require(metres >= reach.minimum, "escarmouche.too-near", RULE, gap=gap, n=reach.minimum)
    is_barred = is_walled_off(draft.campaign, attacker, target, reach.maximum)
    draft.require(not is_barred, "wall-in-the-way", RULE)


def metres_between(campaign: Campaign, one: Character, other: Character) -> float | None:
    """From middle to middle, to the decimetre. None if either is off the map."""
    geometry, placed = campaign.geometry, campaign.placed
    here, there = placed.get(one.id), placed.get(other.id)
    if geometry is None or here is None or there is None:
        return None
    return round(geometry.metres(here.point, there.point), 1)


def is_walled_off(campaign: Campaign, one: Character, other: Character, reach: int = 0) -> bool:
    # Ruling: a wall stops an attack. A window stops only one of melee.
    geometry, placed = campaign.geometry, campaign.placed
    here, there = placed.get(one.id), placed.get(other.id)
    if not (geometry and here and there):
        return False
    is_open = geometry.is_in_sight if reach > melee_range(campaign).maximum else geometry.is_clear
    return not is_open(here.point, there.point)
