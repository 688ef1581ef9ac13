"""Maîtrise et distance de sort. A hero's mastery is its level in Éther: `HeroSheet.mastery`."""

from collections.abc import Container

from app.games.ruines.character.condition import Condition, is_down
from app.games.ruines.combat.zones.distance import distance, in_sight
from app.games.ruines.conditions.vaillance.dying import is_dead
from app.games.ruines.magic.words import SpokenSpell
from app.rules.draft import Draft
from app.rules.effects import has
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.refusal import Conflict


def require_range(draft: Draft, caster: Character, target: Character, mastery: int) -> None:
    """Page 34. The target is in sight, and one zone away at most for each point of mastery."""
    campaign, name = draft.campaign, target.named
    if is_dead(campaign, target):
        raise Conflict("ruines.dead", name=name)
    draft.require(sees(campaign, caster, target), "ruines.unseen", "ruines.mastery", name=name)
    in_range = distance(campaign, caster.id, target.id) <= mastery
    draft.require(in_range, "ruines.out-of-range", "ruines.mastery", name=name, n=mastery)


def magic_prediction_level(mastery: int) -> int:
    """Pages 34 and 36, with the minimum of page 28."""
    return max(1, mastery)


def sees(campaign: Campaign, caster: Character, target: Character) -> bool:
    blind = has(campaign, caster.id, Condition.BLINDED)
    screened = target.hidden or not in_sight(campaign, caster.id, target.id)
    return target.id == caster.id or not (blind or screened)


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
    campaign: Campaign, caster: Character, spoken: SpokenSpell, reached: Container[str]
) -> list[Character]:
    return [
        one
        for one in likely_targets(campaign, caster, spoken.harmful)
        if one.id not in reached
        and sees(campaign, caster, one)
        and distance(campaign, caster.id, one.id) <= spoken.mastery
    ]
