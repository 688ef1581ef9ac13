"""Who travels, and the food and the fatigue that the road costs them."""

from app.games.ruines.character.condition import is_down
from app.games.ruines.character.gear import Gear, held_by
from app.games.ruines.conditions.vaillance.dying import is_dead
from app.games.ruines.journey import narration
from app.games.ruines.sheet import HeroSheet
from app.games.ruines.turn import require_standing
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import MAX_COUNT
from app.world.refusal import Invalid


def travellers(campaign: Campaign) -> list[Character]:
    return [one for one in campaign.party if not is_dead(campaign, one)]


def standing_travellers(campaign: Campaign) -> list[Character]:
    return [one for one in travellers(campaign) if not is_down(campaign, one)]


def hungry(campaign: Campaign) -> list[Character]:
    """Those who are down have no vaillance left for hunger to take."""
    return [one for one in standing_travellers(campaign) if hero_sheet(one).food_lacking]


def hero_sheet(hero: Character) -> HeroSheet:
    return HeroSheet.model_validate(hero.sheet)


def traveller(draft: Draft, id: str, field: str = "character") -> Character:
    one = draft.character(id)
    if one not in travellers(draft.campaign):
        raise Invalid("ruines.not-travelling", field=field, name=one.named)
    return one


def standing_traveller(draft: Draft, id: str, field: str = "character") -> Character:
    one = traveller(draft, id, field)
    require_standing(draft, one)
    return one


def fatigue_left_to_spare(campaign: Campaign, hero: Character) -> int:
    """The fatigue that the hero's travel gear can still spare them in this stage."""
    worn = (held for held in held_by(campaign, hero.id) if held.equipped)
    value = sum(held.traits.value for held in worn if held.design.kind == Gear.TRAVEL)
    return max(0, value - hero_sheet(hero).fatigue_spared)


def tire(draft: Draft, id: str, levels: int) -> None:
    """Page 16."""
    # Ruling: travel gear spares its value in fatigue, once in each stage.
    hero = draft.character(id)
    sheet, spared = hero_sheet(hero), min(levels, fatigue_left_to_spare(draft.campaign, hero))
    fatigue = min(MAX_COUNT, sheet.fatigue + levels - spared)
    draft.write_sheet(
        id, fatigue=fatigue, fatigue_spared=min(MAX_COUNT, sheet.fatigue_spared + spared)
    )
    if spared:
        draft.say(narration.spared_by_gear(hero.named, spared))


def net_food(hero: Character) -> int:
    """Their food, less what they have gone without in this stage."""
    sheet = hero_sheet(hero)
    return sheet.food - sheet.food_lacking


def can_eat(hero: Character, food: int) -> bool:
    return max(0, net_food(hero)) >= food


def add_food(draft: Draft, id: str, amount: int) -> None:
    """Food that comes in makes up for missed meals first. What cannot be taken is lacking."""
    left = max(-MAX_COUNT, min(MAX_COUNT, net_food(draft.character(id)) + amount))
    draft.write_sheet(id, food=max(0, left), food_lacking=max(0, -left))


def eat(draft: Draft, id: str, food: int) -> None:
    add_food(draft, id, -food)
    hero = draft.character(id)
    if food and net_food(hero) < 0:
        draft.say(narration.lacks_food(hero.named, -net_food(hero)))


def march(draft: Draft, food: int, fatigue: int) -> None:
    for hero in travellers(draft.campaign):
        eat(draft, hero.id, food)
        tire(draft, hero.id, fatigue)


def reset_stage_counts(draft: Draft) -> None:
    """Neither missed meals nor the use of travel gear outlast their stage."""
    for one in draft.campaign.characters.values():
        if one.sheet.get("food_lacking") or one.sheet.get("fatigue_spared"):
            draft.write_sheet(one.id, food_lacking=0, fatigue_spared=0)
