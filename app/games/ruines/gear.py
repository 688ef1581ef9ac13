"""Weapons, armour, items and talents are cards. This is what Ruines reads on them."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from app.cached import cached_property
from app.games.ruines.sheet import AdversarySheet, Reach, Score, sheet_of, write
from app.games.ruines.spell import Spell
from app.rules.cards.moving import relocate
from app.rules.draft import Draft
from app.rules.effects import modifiers_on
from app.world.caching.state import derived
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place, Spot
from app.world.character import Character
from app.world.entity import Count, Label, Model, parsed
from app.world.text import Term, Text, Words
from app.world.waiting.question import Cost


class Gear(StrEnum):
    WEAPON = "weapon"
    ARMOUR = "armour"
    ITEM = "item"
    TRAVEL = "travel"
    TALENT = "talent"
    SPELL = "spell"


class OwnFeat(Model):
    """A feat that a card brings. Without a name, there is none."""

    name: Label = ""
    damage: Score = 0
    protection: Score = 0
    condition: Literal[
        "", "prone", "stunned", "blinded", "immobilised", "bleeding", "burning", "poisoned"
    ] = ""


class Traits(Model):
    damage: Score = 0
    reach: Reach = Reach.MELEE
    ammunition: Count = 0
    """How much a new copy comes with."""
    protection: Score = 0
    value: Score = 0
    """The fatigue that travel gear spares its bearer in each stage."""
    feat: OwnFeat = OwnFeat()
    spell: Spell | None = None


@dataclass(frozen=True)
class Held:
    card: Card
    design: Design
    traits: Traits

    @property
    def full_points(self) -> int:
        """A weapon's damage, or an armour's protection, before any sacrifice."""
        if self.design.kind == Gear.WEAPON:
            return self.traits.damage
        return self.traits.protection if self.design.kind == Gear.ARMOUR else 0

    @cached_property
    def points(self) -> int:
        return max(0, self.full_points - self.card.counters.get("wear", 0))

    @cached_property
    def broken(self) -> bool:
        return self.points == 0 < self.full_points

    @cached_property
    def equipped(self) -> bool:
        return self.card.place is Place.EQUIPPED and not self.broken


@dataclass(frozen=True, slots=True)
class Weapon:
    id: str
    name: Words
    damage: int = 0
    reach: Reach = Reach.MELEE
    in_hand: bool = False
    ammunition: int | None = None
    """None when nobody counts it."""
    bearer: str = ""
    """The adversary whose sheet does the counting, in place of a card."""

    @property
    def ranged(self) -> bool:
        return self.reach is not Reach.MELEE

    @property
    def loaded(self) -> bool:
        return self.ranged and self.ammunition != 0

    def shot_costs(self) -> tuple[Cost, ...]:
        if self.ammunition is None:
            return ()
        unit = Text("ruines.unit.ammunition")
        collection, id, field = (
            ("characters", self.bearer, "sheet") if self.bearer else ("cards", self.id, "counters")
        )
        spent = Cost(collection, id, (field, "ammunition"), 1, unit)
        on_the_ground = Cost(collection, id, (field, "thrown"), -1, unit)
        return (spent, on_the_ground) if self.reach is Reach.THROWN else (spent,)


BARE_HANDS = Weapon("hands", Text("ruines.bare-hands"))


@derived
def held_by(campaign: Campaign, character: str) -> list[Held]:
    held = campaign.held_by(character)
    return [Held(card, design, parsed(Traits, design.traits)) for card, design in held]


def weapons_of(campaign: Campaign, character: Character) -> list[Weapon]:
    """Those that can be used: the one in hand first, then by damage."""
    sheet, id = sheet_of(character), character.id
    own = _listed(sheet, id) if isinstance(sheet, AdversarySheet) else _carried(campaign, id)
    return sorted(own, key=lambda weapon: (not weapon.in_hand, -weapon.damage))


def in_hand(campaign: Campaign, character: Character) -> Weapon | None:
    return next((weapon for weapon in weapons_of(campaign, character) if weapon.in_hand), None)


def wield(draft: Draft, character: Character, weapon: Weapon) -> None:
    if not character.is_hero:
        write(draft, character.id, wielding=weapon.id)
        return
    for held in held_by(draft.campaign, character.id):
        if held.design.kind == Gear.WEAPON:
            place = Place.EQUIPPED if held.card.id == weapon.id else Place.BAG
            if held.card.place is not place:
                relocate(draft, held.card, Spot(place, character.id))


def protection_of(campaign: Campaign, character: Character) -> int:
    worn = (held for held in held_by(campaign, character.id) if held.equipped)
    armour = sum(held.points for held in worn if held.design.kind == Gear.ARMOUR)
    extra = sum(term.amount for term in bonuses(campaign, character.id, "protection"))
    return max(0, sheet_of(character).protection + armour + extra)


def bonuses(
    campaign: Campaign, character: str, *targets: str, idle: tuple[str, ...] = ()
) -> tuple[Term, ...]:
    """The `idle` effects are left out."""
    modifiers = _modifiers(campaign, character, idle)
    return tuple(term for target, term in modifiers if target in targets)


@derived
def _modifiers(campaign: Campaign, character: str, idle: tuple[str, ...]) -> list[tuple[str, Term]]:
    broken = {held.card.id for held in held_by(campaign, character) if held.broken}
    return list(modifiers_on(campaign, character, idle={*broken, *idle}))


def _listed(sheet: AdversarySheet, bearer: str) -> Iterator[Weapon]:
    aiming = bool(sheet.missile) and sheet.wielding == "missile"
    yield Weapon("melee", sheet.weapon or Text("ruines.weapon"), sheet.damage, in_hand=not aiming)
    if sheet.missile:
        damage, reach = sheet.missile_damage, sheet.missile_reach
        ammunition = sheet.ammunition if sheet.ammunition_max else None
        yield Weapon("missile", sheet.missile, damage, reach, aiming, ammunition, bearer)


def _carried(campaign: Campaign, character: str) -> Iterator[Weapon]:
    for held in held_by(campaign, character):
        if held.design.kind == Gear.WEAPON and not held.broken:
            card, reach = held.card, held.traits.reach
            ammunition = None if reach is Reach.MELEE else card.counters.get("ammunition", 0)
            yield Weapon(card.id, held.design.name, held.points, reach, held.equipped, ammunition)
