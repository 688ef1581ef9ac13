"""Whom a spell can reach."""

from collections.abc import Container

from app.games.ruines.conditions import Condition, has, is_dead, is_down
from app.games.ruines.ground import distance, in_sight
from app.games.ruines.magic.incantation import Incantation
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.refusal import Conflict

RULE = "ruines.mastery"


def sees(campaign: Campaign, caster: Character, target: Character) -> bool:
    blind = has(campaign, caster.id, Condition.BLINDED)
    screened = target.hidden or not in_sight(campaign, caster.id, target.id)
    return target.id == caster.id or not (blind or screened)


def require_reach(draft: Draft, caster: Character, target: Character, mastery: int) -> None:
    campaign, name = draft.campaign, target.named
    if is_dead(campaign, target):
        raise Conflict("ruines.dead", name=name)
    draft.require(sees(campaign, caster, target), "ruines.unseen", RULE, name=name)
    near = distance(campaign, caster.id, target.id) <= mastery
    draft.require(near, "ruines.out-of-range", RULE, name=name, n=mastery)


def likely_targets(campaign: Campaign, caster: Character, harmful: bool) -> list[Character]:
    """The nearest first. In a fight, only the side that the spell is meant for."""
    meant = caster.side.other if harmful else caster.side
    company = (*campaign.company_of(caster), *(() if harmful else (caster,)))
    fallen = is_down if harmful else is_dead
    targets = (
        one
        for one in company
        if (one.side is meant or not campaign.fight) and not (one.hidden or fallen(campaign, one))
    )
    return sorted(
        targets, key=lambda one: (one.side is not meant, distance(campaign, caster.id, one.id))
    )


def second_targets(
    campaign: Campaign, caster: Character, spoken: Incantation, reached: Container[str]
) -> list[Character]:
    return [
        one
        for one in likely_targets(campaign, caster, spoken.harmful)
        if one.id not in reached
        and sees(campaign, caster, one)
        and distance(campaign, caster.id, one.id) <= spoken.mastery
    ]
