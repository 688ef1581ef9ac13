"""The command that fires a ranged weapon, at a target or at a point."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.ranks import is_merged_extras
from app.games.aqua_somnia.fights.attacks import narration
from app.games.aqua_somnia.fights.attacks.elite import outclasses
from app.games.aqua_somnia.fights.attacks.main_target import is_point_blank, main_target
from app.games.aqua_somnia.fights.attacks.preliminaries import (
    preliminaries_of,
)
from app.games.aqua_somnia.fights.attacks.scatter_and_area import (
    area_of,
    caught_with,
    could_be_caught,
    is_standing,
)
from app.games.aqua_somnia.fights.attacks.shot import (
    RULE,
    Shot,
    ShotTarget,
    shoot,
    shoot_for_a_wound,
)
from app.games.aqua_somnia.fights.equipment.shield import guard_of
from app.games.aqua_somnia.fights.equipment.weapons import (
    Arms,
    Grip,
    arms_of,
    attack_damage,
    melee_arms,
    ranged_arms,
    weapon_dice,
)
from app.games.aqua_somnia.fights.melee.targets import aim_at, begin_attack
from app.games.aqua_somnia.fights.turns.distances import NEAR, in_contact, in_sight
from app.games.aqua_somnia.fights.wounds.wound import body_of
from app.games.aqua_somnia.terms import WeaponType
from app.games.aqua_somnia.upgrades import rename_attack_inputs
from app.rules.areas.aimed import Aimed, Caught, victim_of
from app.rules.areas.laying import FIRE, Delivery
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import has
from app.rules.odds import Odds, odds_of
from app.world import limits
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id
from app.world.refusal import Conflict, Invalid


class Shoot(Aimed, Action[Shot]):
    """Shoots at `target`, which must be in sight and not at point-blank.

    The map says who else a scatter or area weapon catches. With an `aim`, such a weapon needs no
    `target`: it is the enemy in sight who is caught nearest to that point, if there is one.
    """

    type = "aqua-somnia.shoot"
    inputs = Shot
    upgrades = (rename_attack_inputs,)
    rule = staticmethod(shoot)

    target: Id = ""
    natural: bool = False
    """With a priest's power or an apothecary's vials."""
    others: Annotated[tuple[Id, ...], Field(max_length=limits.CAST)] = ()
    """Adds to those whom a scatter or area weapon catches."""

    def delivery(self, campaign: Campaign) -> Delivery | None:
        one = campaign.characters.get(self.character)
        is_off_the_map = self.target and self.aim is None and self.target not in campaign.placed
        if one is None or is_off_the_map:
            return None
        arms = self._arms(campaign, one)
        if (area := area_of(campaign, arms)) is None:
            return None
        return Delivery(area, one.id, rule=RULE, name=arms.label, icon="aim", verb=FIRE)

    def can_strike(self, campaign: Campaign, one: Character) -> bool:
        return is_standing(campaign, one)

    def victim_odds(self, draft: Draft, inputs: Shot, victim: Character) -> Odds | None:
        """That it is wounded. The one die is thrown against each guard and each armour."""
        is_warded = has(draft.campaign, victim.id, Condition.WARDED)
        for each in (*inputs.targets, *inputs.unseen):
            if each.body.name.character == victim.id:
                alone = replace(each, immune=each.immune or is_warded)
                return odds_of(shoot_for_a_wound, replace(inputs, targets=(alone,), unseen=()))
        return None

    @classmethod
    def odds(cls, inputs: Shot, /) -> Odds | None:
        return None if inputs.at_the_ground else super().odds(inputs)

    def run(self, draft: Draft) -> Shot:
        one = draft.character(self.character)
        arms = self._arms(draft.campaign, one)
        if not arms.is_ranged:
            raise Conflict("aqua-somnia.nothing-to-shoot", name=one.named)
        target, caught = self._caught(draft, one, arms)
        begin_attack(draft, one, target)
        if target:
            aim_at(draft, one, target)
            _require_a_clear_shot(draft, one, target)
        campaign = draft.campaign
        if len(could_be_caught(campaign, one, arms, self.others)) < len({*self.others}):
            raise Invalid("invalid.choice", field="others")
        others = (victim_of(campaign, campaign.characters[id]) for id in self.others)
        struck = _shot_targets(campaign, one, arms, target, (*caught, *others))
        return Shot(
            title=narration.shoots(one.named, target.named if target else None),
            hand=weapon_dice(draft, one, arms),
            preliminaries=preliminaries_of(draft, one, target, arms),
            targets=tuple(each for each in struck if not each.audience),
            grip=arms.grip,
            damage=attack_damage(campaign, one, arms),
            armed=arms.trained,
            heavy=arms.heavy,
            retort=_retort(campaign, target, one) if target and arms.heavy else None,
            aimed=self.aim is not None,
            at_the_ground=target is None,
            unseen=tuple(each for each in struck if each.audience),
        )

    def _arms(self, campaign: Campaign, one: Character) -> Arms:
        return arms_of(campaign, one, Grip.NATURAL if self.natural else Grip.WEAPON)

    def _caught(
        self, draft: Draft, one: Character, arms: Arms
    ) -> tuple[Character | None, list[Caught]]:
        """With the main target."""
        campaign = draft.campaign
        if self.aim:
            caught = self.victims(draft)
            seen = (each.character for each in caught if not each.audience)
            return main_target(campaign, one, seen, self.aim), caught
        if not self.target:
            raise Invalid("invalid.missing", field="target")
        ids = caught_with(campaign, one, target := draft.character(self.target), arms)
        return target, [victim_of(campaign, campaign.characters[id]) for id in ids]


def _require_a_clear_shot(draft: Draft, one: Character, target: Character) -> None:
    too_near = is_point_blank(draft.campaign, one, target)
    draft.require(not too_near, "aqua-somnia.point-blank", RULE, name=target.named)
    seen = in_sight(draft.campaign, one.id, target.id)
    draft.require(seen, "aqua-somnia.out-of-sight", RULE, name=target.named)


def _shot_targets(
    campaign: Campaign, one: Character, arms: Arms, main: Character | None, caught: Iterable[Caught]
) -> list[ShotTarget]:
    """Each once, and the main target first. An attack has just revealed the shooter."""
    victims = {main.id: Caught(main)} if main else {}
    for each in caught:
        id = each.character.id
        victims.setdefault(
            id, Caught(campaign.characters[id], None if id == one.id else each.audience)
        )
    return [_target(campaign, one, each, arms) for each in victims.values()]


def _target(campaign: Campaign, shooter: Character, victim: Caught, arms: Arms) -> ShotTarget:
    one = victim.character
    doomed = outclasses(campaign, shooter, one)
    guard = None if doomed else guard_of(campaign, one)
    band = arms.arm is WeaponType.AREA and is_merged_extras(campaign, one)
    return ShotTarget(
        body_of(campaign, one),
        guard,
        outclasses(campaign, one, shooter),
        band,
        doomed,
        victim.audience,
    )


def _retort(campaign: Campaign, one: Character, shooter: Character) -> Grip | None:
    if shots := ranged_arms(campaign, one):
        return shots[0].grip
    near = in_contact(campaign, one.id, shooter.id, NEAR)
    return melee_arms(campaign, one).grip if near else None
