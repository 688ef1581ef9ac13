"""What keeps someone from casting a spell, or from resisting one."""

from enum import StrEnum

from app.games.escarmouche.combat.placement.nearby import fighters_around
from app.games.escarmouche.combat.placement.range import is_walled_off, metres_between
from app.games.escarmouche.combat.turn import Turn
from app.games.escarmouche.effects import Condition
from app.games.escarmouche.hit_points.thresholds import is_down
from app.games.escarmouche.numbers import numbers_of
from app.rules.draft import Draft
from app.rules.effects import has
from app.world.campaign import Campaign
from app.world.character import Character


class Disturbance(StrEnum):
    DISTRACTED = "distracted"
    ATTACKED = "attacked"
    ENEMY_NEAR = "pressed"


def can_concentrate(campaign: Campaign, one: Character) -> bool:
    return disturbance(campaign, one) is None


def disturbance(campaign: Campaign, one: Character) -> Disturbance | None:
    """Chapter 4, "Pour utiliser la magie". None if it can concentrate."""
    if is_down(one) or has(campaign, one.id, Condition.DISTRACTED):
        return Disturbance.DISTRACTED
    state = Turn.of(campaign, one.id)
    if state is None:
        return None
    # Ruling: in a fight, an attack on it this round disturbs it, as does an enemy in melee range.
    if state.attacked:
        return Disturbance.ATTACKED
    if _has_enemy_near(campaign, one):
        return Disturbance.ENEMY_NEAR
    return None


def require_concentration(draft: Draft, caster: Character) -> None:
    if reason := disturbance(draft.campaign, caster):
        draft.require(False, f"escarmouche.{reason}", "escarmouche.magic", name=caster.named)


def _has_enemy_near(campaign: Campaign, one: Character) -> bool:
    """An enemy that it cannot see does not count."""
    reach = numbers_of(campaign).melee_reach
    for other in fighters_around(campaign, one.id, reach):
        if other.side is one.side or other.hidden or is_down(other):
            continue
        metres = metres_between(campaign, one, other)
        if metres is not None and metres <= reach and not is_walled_off(campaign, one, other):
            return True
    return False
