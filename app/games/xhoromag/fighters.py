"""Reads a fight's numbers off the sheets."""

from app.games.xhoromag.damage_table import table_of
from app.games.xhoromag.gear import armour_of, arms_of
from app.games.xhoromag.melee import Fighter, Melee
from app.games.xhoromag.reading import reading_of
from app.games.xhoromag.sheet import EnemySheet, HeroSheet, Talent, hero_sheet, sheet_of
from app.rules.effects import modifiers_on
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Term, Text, total

SPECIALIST = 2
PSYCHIC = 2
TARGETS = ("skill", "damage", "protection", "dexterity")
"""What a paragraph or an item can modify."""


def modifiers(campaign: Campaign, one: Character, target: str) -> tuple[Term, ...]:
    return tuple(term for aimed, term in modifiers_on(campaign, one.id) if aimed == target)


def dexterity_of(campaign: Campaign, one: Character) -> tuple[Term, ...]:
    own = Term(Text("xhoromag.field.dexterity"), hero_sheet(one).dexterity)
    return (own, *modifiers(campaign, one, "dexterity"))


def fighter_of(campaign: Campaign, one: Character) -> Fighter:
    sheet = sheet_of(one)
    training = [Term(Text("xhoromag.field.skill"), sheet.skill)]
    if isinstance(sheet, EnemySheet):
        damage, protection = sheet.damage, sheet.protection
    else:
        arms = arms_of(campaign, one)
        damage, protection = arms.damage if arms else 0, armour_of(campaign, one)
        if arms:
            training.append(Term(arms.label, arms.skill))
        if arms and sheet.masters(Talent.TWO_WEAPONS):
            training.append(Term(Text("xhoromag.term.specialty"), SPECIALIST))
    return Fighter(
        one.named,
        (*training, *modifiers(campaign, one, "skill")),
        sheet.endurance,
        damage + total(modifiers(campaign, one, "damage")),
        max(0, protection + total(modifiers(campaign, one, "protection"))),
        sheet.wounds,
        aid=sheet.aid if isinstance(sheet, EnemySheet) else 0,
        psychic=PSYCHIC if isinstance(sheet, HeroSheet) and sheet.masters(Talent.PSYCHIC) else 0,
    )


def enemies_of(campaign: Campaign) -> list[Character]:
    return [one for one in campaign.fighters if not one.is_hero]


def melee_of(campaign: Campaign, heroine: Character) -> Melee | None:
    """None without an enemy. The fight's turn names the one that she faces."""
    enemies, reading = enemies_of(campaign), reading_of(campaign)
    if not (campaign.fight and enemies):
        return None
    melee = Melee(
        fighter_of(campaign, heroine),
        tuple(fighter_of(campaign, enemy) for enemy in enemies),
        table_of(campaign),
        alternate=reading.alternate,
        fought=reading.fought,
        limit=reading.limit,
    )
    places = {enemy.id: place for place, enemy in enumerate(enemies)}
    return melee.turned_to(places.get(campaign.fight.turn, 0))
