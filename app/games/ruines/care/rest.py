"""Repos."""

from app.games.ruines.care import narration
from app.games.ruines.character.condition import is_down
from app.games.ruines.conditions.vaillance.wounds import vaillance_after_regaining
from app.games.ruines.numbers import numbers_of
from app.games.ruines.sheet import HeroSheet, sheet_of
from app.rules.draft import Draft
from app.world.character import Character


def rest(draft: Draft, hero: Character, food: int) -> None:
    """Page 33. `food` is what the hero has yet to eat for it."""
    sheet = sheet_of(hero)
    if not isinstance(sheet, HeroSheet) or is_down(draft.campaign, hero):
        return
    if sheet.food < food:
        draft.say(narration.too_hungry_to_rest(hero.named))
        return
    rested = draft.write_sheet(
        hero.id,
        vaillance=vaillance_after_regaining(sheet, sheet.carrure),
        fatigue=max(0, sheet.fatigue - sheet.carrure),
        food=sheet.food - food,
        fatigue_checks=0,
        rested_on=draft.campaign.setup.day,
    )
    draft.say(narration.rests(hero.named, sheet, sheet_of(rested)))


def night_of_rest(draft: Draft) -> None:
    """Page 33. On a journey, only a bivouac gives one."""
    if draft.campaign.setup.state.get("journey"):
        return
    for hero in draft.campaign.party:
        rest(draft, hero, food=numbers_of(draft.campaign).rest_food)
