"""A night's rest."""

from app.games.ruines.conditions import is_down
from app.games.ruines.numbers import numbers_of
from app.games.ruines.sheet import HeroSheet, sheet_of, write
from app.rules.draft import Draft
from app.world.character import Character
from app.world.text import Text

RULE = "ruines.rest"


def rest_the_party(draft: Draft) -> None:
    for hero in draft.campaign.party:
        rest(draft, hero.id)


def go_without(draft: Draft, hero: Character) -> None:
    draft.note(Text("ruines.rest.hungry", name=hero.named), rule=RULE, icon="moon")


def rest(draft: Draft, hero_id: str, eats: bool = True) -> None:
    """Gives back Carrure in vaillance and in fatigue. Without `eats`, the meal is already paid."""
    hero = draft.character(hero_id)
    sheet = sheet_of(hero)
    if not isinstance(sheet, HeroSheet) or is_down(draft.campaign, hero):
        return
    meal = numbers_of(draft.campaign).rest_food if eats else 0
    if sheet.food < meal:
        go_without(draft, hero)
        return
    rested = {
        "vaillance": max(
            sheet.vaillance, min(sheet.vaillance_max, sheet.vaillance + sheet.carrure)
        ),
        "fatigue": max(0, sheet.fatigue - sheet.carrure),
        "food": sheet.food - meal,
    }
    write(draft, hero_id, **rested, fatigue_checks=0, rested_on=draft.campaign.setup.day)
    changes = tuple(
        Text(f"ruines.rest.{field}", before=before, after=after)
        for field, after in rested.items()
        if (before := getattr(sheet, field)) != after
    )
    key = "ruines.rest.changes" if changes else "ruines.rest.plain"
    draft.note(Text(key, name=hero.named, what=changes), rule=RULE, icon="moon")
