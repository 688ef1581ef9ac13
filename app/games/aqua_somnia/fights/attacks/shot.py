"""Ranged weapons."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from app.games.aqua_somnia.character.ranks import is_merged_extras
from app.games.aqua_somnia.dice import D6
from app.games.aqua_somnia.fights.attacks import narration
from app.games.aqua_somnia.fights.attacks.elite import UNSTOPPABLE, outclasses
from app.games.aqua_somnia.fights.attacks.opportunity import grant_opportunity
from app.games.aqua_somnia.fights.attacks.preliminaries import (
    Preliminaries,
    Start,
    preliminaries_of,
    roll_preliminaries,
)
from app.games.aqua_somnia.fights.attacks.scatter_and_area import caught_with, could_be_caught
from app.games.aqua_somnia.fights.equipment.heavy_weapons import is_carried_away
from app.games.aqua_somnia.fights.equipment.shield import gets_past_guard, guard_of
from app.games.aqua_somnia.fights.equipment.weapons import (
    Arms,
    Grip,
    arms_of,
    attack_damage,
    melee_arms,
    ranged_arms,
    weapon_dice,
)
from app.games.aqua_somnia.fights.melee.engagement import opponents_of
from app.games.aqua_somnia.fights.melee.targets import aim_at, begin_attack
from app.games.aqua_somnia.fights.turns.distances import NEAR, are_placed, in_contact, in_sight
from app.games.aqua_somnia.fights.turns.turn_order import end_action
from app.games.aqua_somnia.fights.wounds.wound import Body, body_of, wound
from app.games.aqua_somnia.rolls.action import LOSE, WIN
from app.games.aqua_somnia.rolls.throwing.coloured_dice import Throw, reroll_against, throw
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import DiceInHand
from app.games.aqua_somnia.rolls.throwing.numbered_dice import roll_number
from app.games.aqua_somnia.terms import WeaponType
from app.games.aqua_somnia.upgrades import rename_attack_inputs
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play, Verdict
from app.world import limits
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id
from app.world.geometry.layouts import DistanceUnit
from app.world.line import Line
from app.world.refusal import Conflict, Invalid

RULE = "aqua-somnia.ranged"


@dataclass(frozen=True, slots=True)
class ShotTarget:
    body: Body
    guard: DiceInHand | None = None
    immune: bool = False
    """An elite, who ignores this shooter."""
    band: bool = False
    """Merged extras in a blast, of which a d6 says how many fall."""
    doomed: bool = False
    """The shooter is an elite, who hits it without a roll."""


@dataclass(frozen=True, slots=True)
class Shot:
    title: Line
    hand: DiceInHand
    preliminaries: Preliminaries
    targets: tuple[ShotTarget, ...]
    """The odds are those of hitting the first."""
    grip: Grip
    damage: int
    armed: bool
    """It has the weapon's trait, so that a hit gives an opportunity strike."""
    heavy: bool = False
    retort: Grip | None = None
    """What the first target could strike back with, should a heavy shot go wild."""


def shoot(play: Play, shot: Shot) -> None:
    """Page 25, "Les armes". The shooter's die must be above the target's dodge or shield."""
    play.say(shot.title)
    if roll_preliminaries(play, shot.preliminaries, shot.heavy) is Start.STRIKES:
        _fire(play, shot)
    else:
        play.conclude(Verdict(LOSE))
    end_action(play)


def _fire(play: Play, shot: Shot) -> None:
    """One die for all the targets, and a guard for each."""
    target, *bystanders = shot.targets
    attack = _roll_attack(play, shot)
    guard = _roll_guard(play, "0", target)
    play.conclude(_verdict(shot, attack, guard))
    if guard:
        attack = reroll_against(play, "shot", attack, guard, guard.score + 1)
    is_hit = _hit(play, "0", shot, target, attack, guard)
    for n, bystander in enumerate(bystanders, 1):
        _hit(play, str(n), shot, bystander, attack, _roll_guard(play, str(n), bystander))
    # Ruling: only the main target takes an opportunity strike.
    shooter, victim = shot.hand.id, target.body.name.character
    if is_hit and shot.armed:
        grant_opportunity(play, shooter, victim, shot.grip, attack.score)
    elif shot.retort and guard and is_carried_away(attack.score, guard.score):
        grant_opportunity(play, victim, shooter, shot.retort, guard.score)


def _hit(
    play: Play, key: str, shot: Shot, target: ShotTarget, attack: Throw, guard: Throw | None
) -> bool:
    # Ruling: a tie misses, and a target with neither dodge nor shield is hit.
    if target.immune:
        play.say(narration.ignores(target.body.name))
        return False
    if guard and not gets_past_guard(play, f"{key}.guard", attack, guard):
        return False
    play.say(narration.is_hit(key, target.body.name))
    damage = shot.damage
    if target.band:
        felled, shooter = narration.EXTRAS_FELLED, shot.hand.roller
        damage = roll_number(play, f"{key}.felled", D6, felled, shooter, RULE)
    score = UNSTOPPABLE if target.doomed else attack.score
    unopposed = None if guard else attack.hand
    wound(play, key, target.body, damage, score, attack.hand.name, unopposed)
    return True


def _roll_attack(play: Play, shot: Shot) -> Throw:
    if all(target.doomed for target in shot.targets):
        return Throw(shot.hand, UNSTOPPABLE, ())
    return throw(play, "shot", shot.hand)


def _roll_guard(play: Play, key: str, target: ShotTarget) -> Throw | None:
    return throw(play, f"{key}.guard", target.guard) if target.guard and not target.immune else None


def _verdict(shot: Shot, attack: Throw, guard: Throw | None) -> Verdict:
    target = shot.targets[0]
    if target.immune or (guard and attack.score <= guard.score):
        return Verdict(LOSE)
    return Verdict(WIN, damage=0 if target.band else shot.damage)


def is_point_blank(campaign: Campaign, one: Character, target: Character) -> bool:
    """A zone has room to shoot in, so there only a melee counts."""
    squares = campaign.geometry is not None and campaign.geometry.unit is not DistanceUnit.ZONE
    if squares and are_placed(campaign, one.id, target.id):
        return in_contact(campaign, one.id, target.id)
    return target.id in opponents_of(campaign, one.id)


class Shoot(Action[Shot]):
    """Shoots at `target`, which must be in sight and not at point-blank.

    The map says who else a scatter or area weapon catches.
    """

    type = "aqua-somnia.shoot"
    inputs = Shot
    upgrades = (rename_attack_inputs,)
    rule = staticmethod(shoot)

    target: Id
    natural: bool = False
    """With a priest's power or an apothecary's vials."""
    others: Annotated[tuple[Id, ...], Field(max_length=limits.CAST)] = ()
    """Adds to those whom a scatter or area weapon catches."""

    def run(self, draft: Draft) -> Shot:
        one, target = draft.character(self.character), draft.character(self.target)
        arms = arms_of(draft.campaign, one, Grip.NATURAL if self.natural else Grip.WEAPON)
        if not arms.is_ranged:
            raise Conflict("aqua-somnia.nothing-to-shoot", name=one.named)
        begin_attack(draft, one, target)
        aim_at(draft, one, target)
        _require_a_clear_shot(draft, one, target)
        campaign = draft.campaign
        if len(could_be_caught(campaign, one, arms, self.others)) < len({*self.others}):
            raise Invalid("invalid.choice", field="others")
        caught = dict.fromkeys((target.id, *caught_with(campaign, one, target, arms), *self.others))
        return Shot(
            title=narration.shoots(one.named, target.named),
            hand=weapon_dice(draft, one, arms),
            preliminaries=preliminaries_of(draft, one, target, arms),
            targets=tuple(_target(campaign, one, campaign.characters[id], arms) for id in caught),
            grip=arms.grip,
            damage=attack_damage(campaign, one, arms),
            armed=arms.trained,
            heavy=arms.heavy,
            retort=_retort(campaign, target, one) if arms.heavy else None,
        )


def _require_a_clear_shot(draft: Draft, one: Character, target: Character) -> None:
    too_near = is_point_blank(draft.campaign, one, target)
    draft.require(not too_near, "aqua-somnia.point-blank", RULE, name=target.named)
    seen = in_sight(draft.campaign, one.id, target.id)
    draft.require(seen, "aqua-somnia.out-of-sight", RULE, name=target.named)


def _target(campaign: Campaign, shooter: Character, one: Character, arms: Arms) -> ShotTarget:
    doomed = outclasses(campaign, shooter, one)
    guard = None if doomed else guard_of(campaign, one)
    band = arms.arm is WeaponType.AREA and is_merged_extras(campaign, one)
    return ShotTarget(
        body_of(campaign, one), guard, outclasses(campaign, one, shooter), band, doomed
    )


def _retort(campaign: Campaign, one: Character, shooter: Character) -> Grip | None:
    if shots := ranged_arms(campaign, one):
        return shots[0].grip
    near = in_contact(campaign, one.id, shooter.id, NEAR)
    return melee_arms(campaign, one).grip if near else None
