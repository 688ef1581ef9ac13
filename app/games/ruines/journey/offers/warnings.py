"""Any player takes a step for the whole party, so its button says who would suffer from it."""

from app.games.ruines.conditions.vaillance.dying import can_survive, is_dying
from app.games.ruines.journey.party import can_eat, net_food, standing_travellers, travellers
from app.games.ruines.journey.state import Journey
from app.games.ruines.labels import sentences
from app.games.ruines.numbers import numbers_of
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def dying_warning(campaign: Campaign) -> Text | None:
    """What the end of the day would do to the dying."""
    dying = [hero for hero in travellers(campaign) if is_dying(campaign, hero)]
    price = numbers_of(campaign).survival_cost
    return sentences(
        _naming("doomed", [hero for hero in dying if not can_survive(campaign, hero)]),
        _naming("saved", [hero for hero in dying if can_survive(campaign, hero)], price=price),
    )


def camping_warning(campaign: Campaign) -> Text | None:
    meal = numbers_of(campaign).rest_food
    unfed = [hero for hero in standing_travellers(campaign) if not can_eat(hero, meal)]
    return sentences(dying_warning(campaign), _naming("no-rest", unfed))


def marching_warning(campaign: Campaign, food: int) -> Text | None:
    return _naming(
        "short", [hero for hero in standing_travellers(campaign) if net_food(hero) < food]
    )


def ending_warning(campaign: Campaign, journey: Journey) -> Text | None:
    unrested = None if journey.camped else Text("ruines.warning.no-camp")
    return sentences(unrested, marching_warning(campaign, 0))


def _naming(key: str, heroes: list[Character], **params: int) -> Text | None:
    names = tuple(hero.named for hero in heroes)
    return Text(f"ruines.warning.{key}", names=names, n=len(names), **params) if names else None
