"""The numbers of the book that a campaign can change."""

from typing import Annotated

from app.rules.book.numbers import HouseRule, settings_of
from app.world.campaign import Campaign
from app.world.entity import Model, parsed


class Numbers(Model):
    under_by: Annotated[int, HouseRule("check", among=(0, 1))] = 0
    """At 1, the dice must be strictly under the characteristic."""
    squares: Annotated[int, HouseRule("movement", least=0, most=20)] = 5
    squares_with_action: Annotated[int, HouseRule("movement", least=0, most=20)] = 1
    death: Annotated[int, HouseRule("hit-points", most=-1)] = -10


SETTINGS = settings_of("donjon", Numbers)


def numbers_of(campaign: Campaign) -> Numbers:
    return parsed(Numbers, campaign.setup.house_rules)
