"""Shooting at a target that is engaged with an ally."""

from app.games.ruines import labels
from app.games.ruines.combat.attack import AttackRolls
from app.games.ruines.combat.damage import damage
from app.games.ruines.combat.zones.engagement import in_melee_with
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls.values.points import Points, Wound
from app.games.ruines.rolls.values.skill_roll import SkillRoll
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Term


def friendly_fire(rolls: AttackRolls, shooter: SkillRoll) -> list[Wound]:
    """Pages 27 and 29. A negative margin wounds the ally."""
    strike, margin = shooter.attempt.strike, rolls.margin_of(shooter)
    if margin >= 0 or strike is None or strike.bystander is None:
        return []
    # Ruling: as in the example of page 27, the weapon and the ally's protection count.
    ally, weapon = strike.bystander, Points(strike.stray_damage)
    missed_by = Points((Term(labels.MARGIN, -margin),))
    dealt = damage(missed_by, weapon, Points(ally.protection), rolls.numbers)
    return [Wound(ally.name, dealt, is_friendly_fire=True)]


def penalty_for_ally(campaign: Campaign) -> Term:
    """Page 29. -4 at a target that is engaged with an ally."""
    return Term(labels.INTO_MELEE, numbers_of(campaign).into_melee)


def ally_in_the_way(campaign: Campaign, shooter: Character, target: str) -> Character | None:
    melee = in_melee_with(campaign, target)
    return next((one for one in melee if one.side is shooter.side and one.id != shooter.id), None)
