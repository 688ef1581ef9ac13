"""Liste des hauts faits. Each list runs from the most situational to the plainest."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from app.games.ruines.character.condition import Condition
from app.games.ruines.character.gear import Gear, held_by
from app.games.ruines.character.weapons import Weapon
from app.games.ruines.combat import narration
from app.games.ruines.conditions.afflict import afflict
from app.games.ruines.conditions.penalties.grappled import are_grappling
from app.games.ruines.numbers import Numbers, numbers_of
from app.games.ruines.rolls.values.attempt import Feat
from app.games.ruines.sheet import AdversarySheet, Reach, sheet_of
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.world.campaign import Campaign
from app.world.character import Character

BOOK_FEATS = ("brutal", "parry", "stun", "trip", "grab", "arm-lock", "volley", "improvise")


def melee_feats(numbers: Numbers, are_grappling: bool) -> Iterator[Feat]:
    """Page 29. Parade is +2 protection, and Attaque brutale +2 damage."""
    yield book_feat("improvise")
    if are_grappling:
        yield book_feat("arm-lock", condition=Condition.ARM_LOCK)
    else:
        yield book_feat("grab", condition=Condition.GRAPPLED)
    yield book_feat("trip", condition=Condition.PRONE)
    yield book_feat("stun", condition=Condition.STUNNED)
    yield book_feat("parry", protection=numbers.parry_protection)
    yield book_feat("brutal", damage=numbers.brutal_damage)


def shot_feats(numbers: Numbers, weapon: Weapon) -> Iterator[Feat]:
    """Page 29. Feu nourri is +2 damage, for a second arrow."""
    yield book_feat("improvise")
    # Ruling: a shot that gives up its damage can also knock down or stun.
    yield book_feat("trip", condition=Condition.PRONE, needs_trade=True)
    yield book_feat("stun", condition=Condition.STUNNED, needs_trade=True)
    has_a_second_arrow = weapon.ammunition not in (0, 1)
    if weapon.reach is Reach.BOW and has_a_second_arrow:
        yield book_feat("volley", damage=numbers.volley_damage, costs=weapon.shot_costs())


def feats_for(
    campaign: Campaign, character: Character, enemy: Character, weapon: Weapon
) -> tuple[Feat, ...]:
    """Page 28. The book's, then those of gear and talents, less those that the GM has barred."""
    numbers, sheet = numbers_of(campaign), sheet_of(enemy)
    if weapon.ranged:
        basic = shot_feats(numbers, weapon)
    else:
        basic = melee_feats(numbers, are_grappling(campaign, character.id, enemy.id))
    barred = sheet.barred_feats if isinstance(sheet, AdversarySheet) else ()
    feats = (*basic, *_of_cards(campaign, character, weapon))
    return tuple(feat for feat in feats if feat.id not in barred)


def apply_feat(draft: Draft, feat: Feat, by: str, on: str) -> None:
    """Page 29. For the feats that give a condition. The others count in the damage."""
    if feat.condition is Condition.GRAPPLED:
        set_condition(draft, on, Condition.GRAPPLED, by)
    elif feat.condition:
        afflict(draft, on, feat.condition)


@lru_cache(maxsize=256)  # Each attack on offer lists the same few.
def book_feat(id: str, **effects: Any) -> Feat:
    return Feat(id, narration.feat_name(id), **effects)


def _of_cards(campaign: Campaign, character: Character, weapon: Weapon) -> Iterator[Feat]:
    for held in held_by(campaign, character.id):
        feat = held.traits.feat
        in_use = held.card.id == weapon.id if held.design.kind == Gear.WEAPON else held.equipped
        if feat.name and in_use:
            condition = Condition(feat.condition) if feat.condition else None
            yield Feat(held.card.id, feat.name, feat.damage, feat.protection, condition)
