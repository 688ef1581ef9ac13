"""Who travels, and what the road does to their food and their legs."""

from app.games.ruines.conditions import is_dead, is_down
from app.games.ruines.gear import Gear, held_by
from app.games.ruines.sheet import HeroSheet, write
from app.games.ruines.turn import require_standing
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import MAX_COUNT
from app.world.refusal import Invalid
from app.world.text import Text


def travellers(campaign: Campaign) -> list[Character]:
    return [one for one in campaign.party if not is_dead(campaign, one)]


def on_their_feet(campaign: Campaign) -> list[Character]:
    return [one for one in travellers(campaign) if not is_down(campaign, one)]


def hungry(campaign: Campaign) -> list[Character]:
    """Those who are down have no vaillance left for hunger to take."""
    return [one for one in on_their_feet(campaign) if hero_sheet(one).food_lacking]


def hero_sheet(hero: Character) -> HeroSheet:
    return HeroSheet.model_validate(hero.sheet)


def traveller(draft: Draft, id: str, field: str = "character") -> Character:
    one = draft.character(id)
    if one not in travellers(draft.campaign):
        raise Invalid("ruines.not-travelling", field=field, name=one.named)
    return one


def roller(draft: Draft, id: str, field: str = "character") -> Character:
    one = traveller(draft, id, field)
    require_standing(draft, one)
    return one


def relief_left(campaign: Campaign, hero: Character) -> int:
    """The fatigue that the hero's travel gear can still spare them in this stage."""
    worn = (held for held in held_by(campaign, hero.id) if held.equipped)
    value = sum(held.traits.value for held in worn if held.design.kind == Gear.TRAVEL)
    return max(0, value - hero_sheet(hero).fatigue_spared)


def tire(draft: Draft, id: str, levels: int) -> None:
    hero = draft.character(id)
    sheet, spared = hero_sheet(hero), min(levels, relief_left(draft.campaign, hero))
    fatigue = min(MAX_COUNT, sheet.fatigue + levels - spared)
    write(draft, id, fatigue=fatigue, fatigue_spared=min(MAX_COUNT, sheet.fatigue_spared + spared))
    if spared:
        told = Text("ruines.journey.spared", name=hero.named, n=spared)
        draft.note(told, rule="ruines.progress", icon="rope")


def balance(hero: Character) -> int:
    """Their food, less what they have gone without in this stage."""
    sheet = hero_sheet(hero)
    return sheet.food - sheet.food_lacking


def can_eat(hero: Character, food: int) -> bool:
    return max(0, balance(hero)) >= food


def add_food(draft: Draft, id: str, amount: int) -> None:
    """Food that comes in makes up for missed meals first. What cannot be taken is lacking."""
    left = max(-MAX_COUNT, min(MAX_COUNT, balance(draft.character(id)) + amount))
    write(draft, id, food=max(0, left), food_lacking=max(0, -left))


def eat(draft: Draft, id: str, food: int) -> None:
    add_food(draft, id, -food)
    hero = draft.character(id)
    if food and balance(hero) < 0:
        told = Text("ruines.journey.lacks", name=hero.named, n=-balance(hero))
        draft.note(told, rule="ruines.hunger", icon="drop")


def march(draft: Draft, food: int, fatigue: int) -> None:
    for hero in travellers(draft.campaign):
        eat(draft, hero.id, food)
        tire(draft, hero.id, fatigue)


def clear_the_slate(draft: Draft) -> None:
    """Neither missed meals nor the use of travel gear outlast their stage."""
    for one in draft.campaign.characters.values():
        if one.sheet.get("food_lacking") or one.sheet.get("fatigue_spared"):
            write(draft, one.id, food_lacking=0, fatigue_spared=0)
