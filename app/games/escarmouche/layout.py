"""What the sheet's templates draw."""

from app.games.escarmouche.attacks import attack_of, defence_of
from app.games.escarmouche.gear import lacking_skills, load_of, weapons_of
from app.games.escarmouche.money import COPPER, GOLD
from app.games.escarmouche.numbers import numbers_of
from app.games.escarmouche.outfit import awaits_gear
from app.games.escarmouche.sheet import Level, sheet_of
from app.games.escarmouche.starting import NUMBERS, PROFILES
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

LODGINGS = tuple(Choice(points, Text(f"escarmouche.lodging.{points}")) for points in (1, 2, 3))


def sheet_layout(campaign: Campaign, one: Character) -> dict[str, object]:
    sheet, sides, held = sheet_of(one), numbers_of(campaign).die, campaign.held_by(one.id)
    is_blank = one.is_hero and not (sheet.started or sheet.skills or sheet.is_vehicle)
    return {
        "sheet": sheet,
        "attacks": [
            (weapon, attack_of(campaign, one, weapon).formula(sides))
            for weapon in weapons_of(campaign, one)
        ],
        "defence": defence_of(campaign, one).formula(sides),
        "levels": tuple(Level),
        "held": held,
        "lacking": lacking_skills(campaign, one),
        "load": load_of(campaign, one),
        "currencies": (COPPER, GOLD),
        "lodgings": LODGINGS,
        "profiles": PROFILES if is_blank else None,
        "awaits_gear": awaits_gear(campaign, one) and not one.shelf,
        "profile_numbers": NUMBERS,
    }
