"""A weapon, whether it is a hero's card or a line of an adversary's sheet."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.games.ruines.character.gear import Gear, held_by
from app.games.ruines.sheet import AdversarySheet, Reach, sheet_of
from app.rules.cards.moving import relocate
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.cards.card import Place, Spot
from app.world.character import Character
from app.world.text import Text, Words
from app.world.waiting.question import Cost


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


def weapons_of(campaign: Campaign, character: Character) -> list[Weapon]:
    """Those that can be used: the one in hand first, then by damage."""
    sheet, id = sheet_of(character), character.id
    own = (
        _on_short_sheet(sheet, id) if isinstance(sheet, AdversarySheet) else _on_cards(campaign, id)
    )
    return sorted(own, key=lambda weapon: (not weapon.in_hand, -weapon.damage))


def in_hand(campaign: Campaign, character: Character) -> Weapon | None:
    return next((weapon for weapon in weapons_of(campaign, character) if weapon.in_hand), None)


def wield(draft: Draft, character: Character, weapon: Weapon) -> None:
    if not character.is_hero:
        draft.write_sheet(character.id, wielding=weapon.id)
        return
    for held in held_by(draft.campaign, character.id):
        if held.design.kind == Gear.WEAPON:
            place = Place.EQUIPPED if held.card.id == weapon.id else Place.BAG
            if held.card.place is not place:
                relocate(draft, held.card, Spot(place, character.id))


def _on_short_sheet(sheet: AdversarySheet, bearer: str) -> Iterator[Weapon]:
    aiming = bool(sheet.missile) and sheet.wielding == "missile"
    yield Weapon("melee", sheet.weapon or Text("ruines.weapon"), sheet.damage, in_hand=not aiming)
    if sheet.missile:
        damage, reach = sheet.missile_damage, sheet.missile_reach
        ammunition = sheet.ammunition if sheet.ammunition_max else None
        yield Weapon("missile", sheet.missile, damage, reach, aiming, ammunition, bearer)


def _on_cards(campaign: Campaign, character: str) -> Iterator[Weapon]:
    for held in held_by(campaign, character):
        if held.design.kind == Gear.WEAPON and not held.broken:
            card, reach = held.card, held.traits.reach
            ammunition = None if reach is Reach.MELEE else card.counters.get("ammunition", 0)
            yield Weapon(card.id, held.design.name, held.points, reach, held.equipped, ammunition)
