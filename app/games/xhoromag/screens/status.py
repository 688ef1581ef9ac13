"""A fighter at a glance."""

from collections.abc import Iterator

from app.games.xhoromag import terms
from app.games.xhoromag.archery.shot import dexterity_of
from app.games.xhoromag.combat.assault import current_skill
from app.games.xhoromag.combat.fighters import fighter_of
from app.games.xhoromag.combat.grave_wounds import grave_weakness
from app.games.xhoromag.combat.melee import Fighter
from app.games.xhoromag.sheet import hero_sheet, sheet_of
from app.rules.status import Chip, Gauge, Stat, Status, Tone
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text, total


def status(campaign: Campaign, one: Character, /) -> Status:
    sheet, fighter = sheet_of(one), fighter_of(campaign, one)
    return Status(
        health=Gauge(Text("xhoromag.field.endurance"), sheet.endurance, sheet.endurance_max),
        down=not sheet.endurance,
        chips=tuple(_chips(campaign, one, fighter)) if sheet.endurance else (),
        stats=tuple(_stats(campaign, one, fighter)),
    )


def _stats(campaign: Campaign, one: Character, fighter: Fighter) -> Iterator[Stat]:
    yield Stat(terms.SKILL, total(current_skill(fighter)), "cross")
    yield Stat(terms.DAMAGE, fighter.damage, "sabre")
    yield Stat(terms.PROTECTION, fighter.protection, "shield")
    if one.is_hero:
        yield Stat(terms.DEXTERITY, total(dexterity_of(campaign, one)), "bow")
        yield Stat(Text("xhoromag.field.privileges"), hero_sheet(one).privileges, "star")


def _chips(campaign: Campaign, one: Character, fighter: Fighter) -> Iterator[Chip]:
    if fighter.wounds:
        label = Text("xhoromag.chip.wounds", n=fighter.wounds)
        yield Chip(label, "drop", Tone.BAD, "xhoromag.grave-wound")
    if penalty := grave_weakness(fighter.endurance):
        label = Text("xhoromag.chip.weakness", n=penalty)
        yield Chip(label, "heart", Tone.BAD, "xhoromag.grave-weakness")
    for effect in campaign.effects_on(one.id):
        for modifier in effect.modifiers:
            what = Text(f"xhoromag.field.{modifier.target}")
            label = Text("xhoromag.chip.modifier", what=what, n=modifier.amount * effect.stacks)
            yield Chip(label, "star", Tone.BRASS, "xhoromag.paragraphs", effect.id)
