"""Endurance that a paragraph or a potion takes or gives, and how a fighter stands."""

from app.games.xhoromag import telling
from app.games.xhoromag.fighters import dexterity_of, fighter_of
from app.games.xhoromag.melee import WEAKNESS
from app.games.xhoromag.sheet import hero_sheet, sheet_of, write
from app.rules.draft import Draft
from app.rules.status import Chip, Gauge, Stat, Status, Tone
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.journal.change import Path
from app.world.refusal import Invalid
from app.world.text import Text, figures, total


def wound(draft: Draft, character: str, amount: int, /) -> None:
    """It is no blow: Protection does not stop it, and it is never a grave wound."""
    left = sheet_of(draft.character(character)).endurance
    _set_endurance(draft, character, max(0, left - amount), "xhoromag.loses")


def heal(draft: Draft, character: str, amount: int, /) -> None:
    one = draft.character(character)
    sheet = sheet_of(one)
    draft.require(sheet.endurance, "xhoromag.dead", "xhoromag.assault", name=one.named)
    if sheet.endurance == sheet.endurance_max:
        draft.note(Text("xhoromag.unhurt", name=one.named), icon="heart")
    else:
        regained = min(sheet.endurance_max, sheet.endurance + amount)
        _set_endurance(draft, character, regained, "xhoromag.regains")


def check_edit(draft: Draft, one: Character, path: Path, /) -> None:
    sheet = sheet_of(one)
    if path == ("endurance",) and sheet.endurance > sheet.endurance_max:
        raise Invalid("xhoromag.over-maximum", field="value", most=sheet.endurance_max)


def keep_under_maximum(draft: Draft) -> None:
    """Endurance comes down with its maximum."""
    for one in draft.campaign.cast:
        if (sheet := sheet_of(one)).endurance > sheet.endurance_max:
            write(draft, one.id, endurance=sheet.endurance_max)


def _set_endurance(draft: Draft, character: str, endurance: int, key: str) -> None:
    before = fighter_of(draft.campaign, draft.character(character))
    write(draft, character, endurance=endurance)
    left = figures(Text("plain", text=endurance), [before.name])
    told = Text(key, name=before.name, n=abs(endurance - before.endurance), left=left)
    draft.note(told, rule="xhoromag.paragraphs", icon="heart")
    for line in telling.toll(before, fighter_of(draft.campaign, draft.character(character))):
        draft.say(line)


def status(campaign: Campaign, character: Character) -> Status:
    sheet, fighter = sheet_of(character), fighter_of(campaign, character)
    stats = [
        Stat(Text("xhoromag.field.skill"), total(fighter.skill()), "cross"),
        Stat(Text("xhoromag.field.damage"), fighter.damage, "sabre"),
        Stat(Text("xhoromag.field.protection"), fighter.protection, "shield"),
    ]
    if character.is_hero:
        stats += [
            Stat(Text("xhoromag.field.dexterity"), total(dexterity_of(campaign, character)), "bow"),
            Stat(Text("xhoromag.field.privileges"), hero_sheet(character).privileges, "star"),
        ]
    health = Gauge(Text("xhoromag.field.endurance"), sheet.endurance, sheet.endurance_max)
    chips = _chips(campaign, character) if sheet.endurance else []
    return Status(health, down=not sheet.endurance, chips=tuple(chips), stats=tuple(stats))


def _chips(campaign: Campaign, one: Character) -> list[Chip]:
    fighter, chips = fighter_of(campaign, one), []
    if fighter.wounds:
        label = Text("xhoromag.chip.wounds", n=fighter.wounds)
        chips.append(Chip(label, "drop", Tone.BAD, "xhoromag.grave-wound"))
    if fighter.is_weak:
        label = Text("xhoromag.chip.weakness", n=WEAKNESS)
        chips.append(Chip(label, "heart", Tone.BAD, "xhoromag.grave-weakness"))
    for effect in campaign.effects_on(one.id):
        for modifier in effect.modifiers:
            what, amount = (
                Text(f"xhoromag.field.{modifier.target}"),
                modifier.amount * effect.stacks,
            )
            label = Text("xhoromag.chip.modifier", what=what, n=amount)
            chips.append(Chip(label, "star", Tone.BRASS, "xhoromag.paragraphs", effect.id))
    return chips
