"""A vehicle has its own bonuses, and rolls as many dice as its category."""

from app.games.escarmouche.combat import narration
from app.games.escarmouche.hit_points.thresholds import is_down
from app.games.escarmouche.sheet import Sheet, sheet_of
from app.rules.draft import Draft
from app.rules.turns import advance
from app.world.character import Character
from app.world.text import Term

RULE = "escarmouche.vehicles"


def base_dice(fighter: Character) -> int:
    """Chapter 1, "Combats dans engins": in attack and in defence. Anyone else rolls one."""
    sheet = sheet_of(fighter)
    return sheet.category if sheet.is_vehicle else 1


def attack_bonus(vehicle: Sheet) -> Term:
    """Chapter 1, "Combats dans engins"."""
    return Term(vehicle.weapon or narration.ATTACK, vehicle.attack)


def defence_bonus(vehicle: Sheet) -> tuple[Term, ...]:
    """Chapter 1, "Combats dans engins"."""
    return (Term(narration.DEFENCE, vehicle.defence),) if vehicle.defence else ()


def require_person(draft: Draft, fighter: Character) -> None:
    # Ruling: a vehicle uses no technique.
    draft.require(not sheet_of(fighter).is_vehicle, "escarmouche.vehicle", RULE)


def skip_techniques_for_vehicles(draft: Draft, /) -> None:
    """Where only vehicles stand, there is no technique to wait for."""
    standing = [fighter for fighter in draft.campaign.fighters if not is_down(fighter)]
    if standing and all(sheet_of(fighter).is_vehicle for fighter in standing):
        advance(draft)


def distance_to_keep(fighter: Character) -> int:
    """A vehicle has only its own weapon, so it has nothing to gain within its minimum range."""
    sheet = sheet_of(fighter)
    return sheet.min_range if sheet.is_vehicle else 0
