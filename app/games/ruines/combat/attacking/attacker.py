"""What a fighter brings to an attack: its skill, its weapon and its feats."""

from dataclasses import replace

from app.games.ruines import labels
from app.games.ruines.character.gear import bonuses, protection_of
from app.games.ruines.character.weapons import Weapon
from app.games.ruines.combat.feats.feats import feats_for
from app.games.ruines.combat.manoeuvres.cover import protection_from_cover
from app.games.ruines.combat.shooting.friendly_fire import ally_in_the_way, penalty_for_ally
from app.games.ruines.combat.shooting.modifiers import shot_modifiers
from app.games.ruines.rolls.rolling import attempt_of, gm_modifier
from app.games.ruines.rolls.values.attempt import Attempt, Strike, Victim
from app.games.ruines.skills import Skill
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Term


def attempt_with(
    campaign: Campaign, attacker: Character, target: Character, weapon: Weapon, modifier: int = 0
) -> Attempt:
    """Page 26. The weapon decides which skill is rolled."""
    if weapon.ranged:
        return shot_attempt(campaign, attacker, target, weapon, modifier)
    return melee_attempt(campaign, attacker, target, weapon, modifier)


def melee_attempt(
    campaign: Campaign,
    attacker: Character,
    target: Character,
    weapon: Weapon,
    modifier: int = 0,
    free: bool = False,
) -> Attempt:
    """Page 26."""
    attempt = attempt_of(campaign, attacker, Skill.COMBAT, gm_modifier(modifier), free=free)
    victim = Victim(target.named, (_protection(campaign, target),))
    strike = Strike(victim, _weapon_damage(campaign, attacker, weapon))
    return replace(attempt, strike=strike, feats=feats_for(campaign, attacker, target, weapon))


def shot_attempt(
    campaign: Campaign, shooter: Character, target: Character, weapon: Weapon, modifier: int
) -> Attempt:
    """Page 27."""
    modifiers = list(shot_modifiers(campaign, shooter.id, target.id, weapon.reach))
    strike = Strike(_under_fire(campaign, target), _weapon_damage(campaign, shooter, weapon))
    ally = ally_in_the_way(campaign, shooter, target.id)
    if ally:
        modifiers.append(penalty_for_ally(campaign))
        weapon_alone = (Term(weapon.name, weapon.damage),)
        strike = replace(strike, bystander=_under_fire(campaign, ally), stray_damage=weapon_alone)
    attempt = attempt_of(campaign, shooter, Skill.TIR, *modifiers, gm_modifier(modifier))
    return replace(attempt, strike=strike, feats=feats_for(campaign, shooter, target, weapon))


def _weapon_damage(campaign: Campaign, attacker: Character, weapon: Weapon) -> tuple[Term, ...]:
    return Term(weapon.name, weapon.damage), *bonuses(campaign, attacker.id, "damage")


def _protection(campaign: Campaign, one: Character) -> Term:
    return Term(labels.PROTECTION, protection_of(campaign, one))


def _under_fire(campaign: Campaign, one: Character) -> Victim:
    return Victim(one.named, (_protection(campaign, one), *protection_from_cover(campaign, one.id)))
