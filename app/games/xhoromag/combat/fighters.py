"""Reads a fight's numbers off the sheets, and writes back what became of them."""

from app.games.xhoromag import terms
from app.games.xhoromag.combat.damage_table import table_of
from app.games.xhoromag.combat.melee import AssaultResult, Fighter, Melee
from app.games.xhoromag.reading import LastCell, reading_of, write_reading
from app.games.xhoromag.sheet import MOST_WOUNDS, EnemySheet, sheet_of
from app.games.xhoromag.special_skills.psychic_powers import psychic_attack
from app.games.xhoromag.statistics.weapon_and_armour import (
    armour_protection,
    combat_skill,
    weapon_of,
)
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Term, total


def fighter_of(campaign: Campaign, one: Character) -> Fighter:
    sheet = sheet_of(one)
    skill: tuple[Term, ...]
    if isinstance(sheet, EnemySheet):
        skill = (Term(terms.SKILL, sheet.skill),)
        damage, protection = sheet.damage, sheet.protection
        aid, psychic = sheet.aid, 0
    else:
        weapon = weapon_of(campaign, one)
        skill = combat_skill(sheet, weapon)
        damage, protection = weapon.damage if weapon else 0, armour_protection(campaign, one)
        aid, psychic = 0, psychic_attack(sheet)
    return Fighter(
        one.named,
        skill + terms.modifiers(campaign, one, "skill"),
        sheet.endurance,
        damage + total(terms.modifiers(campaign, one, "damage")),
        max(0, protection + total(terms.modifiers(campaign, one, "protection"))),
        sheet.wounds,
        aid,
        psychic,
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
    indexes = {enemy.id: index for index, enemy in enumerate(enemies)}
    return melee.turned_to(indexes.get(campaign.fight.turn, 0))


def is_fight_over(campaign: Campaign, heroine: Character) -> bool:
    """A finished fight stays on the screen until the reader moves on."""
    melee = melee_of(campaign, heroine)
    return bool(campaign.fight and (melee is None or melee.outcome))


def write_melee(draft: Draft, start: Melee, last: AssaultResult) -> None:
    """After one assault or many."""
    end = last.after
    _write_losses(draft, start.heroine, end.heroine)
    for before, after in zip(start.enemies, end.enemies, strict=True):
        _write_losses(draft, before, after)
    if fight := draft.campaign.fight:
        faced = end.enemy.name.character
        draft.put(fight.but(turn=faced if faced in fight.order else ""))
        fought = reading_of(draft.campaign).fought + end.fought - start.fought
        # Everyone sees the lit cell, and its advantage would tell a veiled enemy's Habileté.
        is_secret = any(enemy.name.veiled or enemy.name.secret for enemy in start.enemies)
        cell = None if is_secret else LastCell(advantage=last.advantage, number=last.number)
        write_reading(draft, fought=fought, arrows=0, drawn=cell)


def _write_losses(draft: Draft, before: Fighter, after: Fighter) -> None:
    """Takes off what was lost, since a sheet may have changed while a number was being typed."""
    if one := draft.campaign.characters.get(after.name.character):
        sheet = sheet_of(one)
        endurance = max(0, sheet.endurance - (before.endurance - after.endurance))
        wounds = min(MOST_WOUNDS, sheet.wounds + (after.wounds - before.wounds))
        draft.write_sheet(one.id, endurance=endurance, wounds=wounds)


def remove_enemies(draft: Draft, /) -> None:
    """An enemy belongs to its paragraph, and is not kept after the fight."""
    for enemy in enemies_of(draft.campaign):
        draft.remove(
            enemy, *draft.campaign.belongings(enemy.id), *draft.campaign.attached_to(enemy.id)
        )
    write_reading(draft, alternate=True, fought=0, limit=0, drawn=None)
