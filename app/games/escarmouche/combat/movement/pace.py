"""How far a fighter moves in a round."""

import math

from app.games.escarmouche.combat.placement.terrain import is_in_combat_area
from app.games.escarmouche.combat.techniques.back_to_back import partners_of
from app.games.escarmouche.combat.turn import Turn
from app.games.escarmouche.effects import Condition
from app.games.escarmouche.hit_points.thresholds import is_down
from app.games.escarmouche.numbers import numbers_of
from app.rules.effects import has
from app.world.campaign import Campaign
from app.world.character import Character


def pace_of(campaign: Campaign, fighter: Character) -> int:
    """Chapter 1, "Déplacement": 5 m if it fought, or else 10 in the combat area, 20 outside."""
    numbers, state = numbers_of(campaign), Turn.of(campaign, fighter.id) or Turn()
    if is_down(fighter) or is_rooted(campaign, fighter) or partners_of(campaign, fighter):
        return 0
    if state.fought:
        return numbers.fighting_pace
    # Ruling: the place where a move begins sets its length.
    if state.pace is not None:
        return state.pace
    if is_in_combat_area(campaign, fighter):
        return numbers.area_pace
    return numbers.open_pace


def metres_left(campaign: Campaign, mover: Character) -> float:
    """Outside a fight, nothing is counted."""
    state = Turn.of(campaign, mover.id)
    return max(0, round(pace_of(campaign, mover) - state.walked, 1)) if state else math.inf


def is_rooted(campaign: Campaign, mover: Character) -> bool:
    return has(campaign, mover.id, Condition.ROOTED)
