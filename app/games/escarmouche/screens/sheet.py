"""What `sheet.html` and its parts draw."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from app.games.escarmouche.basics.profiles import PROFILE_NUMBERS, PROFILES
from app.games.escarmouche.basics.starting_gear import awaits_gear
from app.games.escarmouche.combat.attack import attack_roll, defence_roll
from app.games.escarmouche.combat.weapons_and_armour import Weapon, weapons_of
from app.games.escarmouche.equipment.coins import COPPER, GOLD
from app.games.escarmouche.equipment.load import total_weight
from app.games.escarmouche.held_cards import lacking_skills
from app.games.escarmouche.magic.magic_points import SPELL_COST
from app.games.escarmouche.numbers import numbers_of
from app.games.escarmouche.sheet import Level, Sheet, sheet_of
from app.rules.card_rules import Currency
from app.rules.proposal import Choice
from app.rules.tables import NumberColumn, TableKind
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design
from app.world.character import Character
from app.world.text import Text

LODGINGS = tuple(Choice(points, Text(f"escarmouche.lodging.{points}")) for points in (1, 2, 3))


@dataclass(frozen=True, slots=True)
class SheetView:
    sheet: Sheet
    attacks: list[tuple[Weapon, str]]
    """Each weapon, with the formula of its roll."""
    defence: str
    spell_costs: Mapping[Level, int]
    held: Sequence[tuple[Card, Design]]
    lacking: Mapping[str, str]
    """The skill that a card waits for."""
    load: float
    profiles: TableKind | None
    """Only while the sheet is blank."""
    awaits_gear: bool
    profile_numbers: tuple[NumberColumn, ...] = PROFILE_NUMBERS
    currencies: tuple[Currency, ...] = (COPPER, GOLD)
    lodgings: tuple[Choice, ...] = LODGINGS


def sheet_view(campaign: Campaign, character: Character, /) -> SheetView:
    sheet, sides = sheet_of(character), numbers_of(campaign).die
    is_blank = character.is_hero and not (sheet.started or sheet.skills or sheet.is_vehicle)
    return SheetView(
        sheet=sheet,
        attacks=[
            (weapon, attack_roll(campaign, character, weapon).formula(sides))
            for weapon in weapons_of(campaign, character)
        ],
        defence=defence_roll(campaign, character).formula(sides),
        spell_costs=SPELL_COST,
        held=campaign.held_by(character.id),
        lacking=lacking_skills(campaign, character),
        load=total_weight(campaign, character),
        profiles=PROFILES if is_blank else None,
        awaits_gear=awaits_gear(campaign, character) and not character.shelf,
    )
