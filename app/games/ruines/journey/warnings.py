"""Any player takes a step for the whole party, so its button says who would suffer from it."""

from app.games.ruines.care.death import can_survive
from app.games.ruines.conditions import is_dying
from app.games.ruines.journey.party import balance, can_eat, on_their_feet, travellers
from app.games.ruines.journey.state import Journey
from app.games.ruines.numbers import numbers_of
from app.games.ruines.telling import sentences
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def fates(campaign: Campaign) -> Text | None:
    """What the end of the day would do to the dying."""
    dying = [hero for hero in travellers(campaign) if is_dying(campaign, hero)]
    price = numbers_of(campaign).survival_cost
    return sentences(
        _naming("doomed", [hero for hero in dying if not can_survive(campaign, hero)]),
        _naming("saved", [hero for hero in dying if can_survive(campaign, hero)], price=price),
    )


def of_camping(campaign: Campaign) -> Text | None:
    meal = numbers_of(campaign).rest_food
    unfed = [hero for hero in on_their_feet(campaign) if not can_eat(hero, meal)]
    return sentences(fates(campaign), _naming("no-rest", unfed))


def of_marching(campaign: Campaign, food: int) -> Text | None:
    return _naming("short", [hero for hero in on_their_feet(campaign) if balance(hero) < food])


def of_ending(campaign: Campaign, journey: Journey) -> Text | None:
    unrested = None if journey.camped else Text("ruines.warning.no-camp")
    return sentences(unrested, of_marching(campaign, 0))


def _naming(key: str, heroes: list[Character], **params: int) -> Text | None:
    names = tuple(hero.named for hero in heroes)
    return Text(f"ruines.warning.{key}", names=names, n=len(names), **params) if names else None
