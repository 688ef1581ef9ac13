"""Feats: what a prediction, two points of destiny or a tactical choice can win."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.games.ruines.conditions import Condition, afflict, are_grappling
from app.games.ruines.gear import Gear, Weapon, held_by
from app.games.ruines.numbers import numbers_of
from app.games.ruines.sheet import AdversarySheet, Reach, sheet_of
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text, Words
from app.world.waiting.question import Cost

BOOK_FEATS = ("brutal", "parry", "stun", "trip", "grab", "arm-lock", "volley", "improvise")


@dataclass(frozen=True, slots=True)
class Feat:
    id: str
    name: Words
    damage: int = 0
    protection: int = 0
    condition: Condition | None = None
    costs: tuple[Cost, ...] = ()
    hint: Text | None = None
    needs_success: bool = False
    rule: str = "ruines.feats"
    needs_trade: bool = False
    """It is open only to a blow that has given up its damage."""

    @property
    def changes_damage(self) -> bool:
        return bool(self.damage or self.protection)


def feat_name(id: str) -> Text:
    return Text(f"ruines.feat.{id}")


def feats_for(
    campaign: Campaign, character: Character, enemy: Character, weapon: Weapon
) -> tuple[Feat, ...]:
    """From the most situational to the plainest, less those that the GM has barred."""
    sheet = sheet_of(enemy)
    barred = sheet.barred_feats if isinstance(sheet, AdversarySheet) else ()
    grappling = are_grappling(campaign, character.id, enemy.id)
    feats = (*_of_the_book(campaign, weapon, grappling), *_of_cards(campaign, character, weapon))
    return tuple(feat for feat in feats if feat.id not in barred)


def apply_feat(draft: Draft, feat: Feat, by: str, on: str) -> None:
    if feat.condition is Condition.GRAPPLED:
        set_condition(draft, on, Condition.GRAPPLED, by)
    elif feat.condition:
        afflict(draft, on, feat.condition)


def _of_the_book(campaign: Campaign, weapon: Weapon, grappling: bool) -> Iterator[Feat]:
    numbers = numbers_of(campaign)
    yield Feat("improvise", feat_name("improvise"))
    jolts = (
        Feat("trip", feat_name("trip"), condition=Condition.PRONE, needs_trade=weapon.ranged),
        Feat("stun", feat_name("stun"), condition=Condition.STUNNED, needs_trade=weapon.ranged),
    )
    if weapon.ranged:
        yield from jolts
        if weapon.reach is Reach.BOW and weapon.ammunition not in (0, 1):
            second_arrow = weapon.shot_costs()
            yield Feat("volley", feat_name("volley"), numbers.volley_damage, costs=second_arrow)
        return
    if grappling:
        yield Feat("arm-lock", feat_name("arm-lock"), condition=Condition.ARM_LOCK)
    else:
        yield Feat("grab", feat_name("grab"), condition=Condition.GRAPPLED)
    yield from jolts
    yield Feat("parry", feat_name("parry"), protection=numbers.parry_protection)
    yield Feat("brutal", feat_name("brutal"), numbers.brutal_damage)


def _of_cards(campaign: Campaign, character: Character, weapon: Weapon) -> Iterator[Feat]:
    for held in held_by(campaign, character.id):
        feat = held.traits.feat
        in_use = held.card.id == weapon.id if held.design.kind == Gear.WEAPON else held.equipped
        if feat.name and in_use:
            condition = Condition(feat.condition) if feat.condition else None
            yield Feat(held.card.id, feat.name, feat.damage, feat.protection, condition)
