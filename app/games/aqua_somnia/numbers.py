"""The numbers of the book that a campaign can change."""

from typing import Annotated

from app.rules.book.numbers import HouseRule, settings_of
from app.world.campaign import Campaign
from app.world.entity import Model, parsed


class Numbers(Model):
    common_skills: Annotated[int, HouseRule("tile", least=0)] = 6
    short_move: Annotated[int, HouseRule("initiative", least=1)] = 6
    long_move: Annotated[int, HouseRule("initiative", least=1)] = 18
    """In metres."""
    hit_location: Annotated[int, HouseRule("hit-location", least=0, most=1)] = 0
    heroic_uses: Annotated[int, HouseRule("heroic", least=1)] = 1


SETTINGS = settings_of("aqua-somnia", Numbers)


def numbers_of(campaign: Campaign) -> Numbers:
    return parsed(Numbers, campaign.setup.house_rules)
