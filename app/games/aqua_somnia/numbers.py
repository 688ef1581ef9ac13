"""The numbers of the book that a campaign can change."""

from typing import Annotated

from app.rules.numbers import Of, settings_of
from app.world.campaign import Campaign
from app.world.entity import Model, parsed


class Numbers(Model):
    common_skills: Annotated[int, Of("tile", least=0)] = 6


SETTINGS = settings_of("aqua-somnia", Numbers)


def numbers_of(campaign: Campaign) -> Numbers:
    return parsed(Numbers, campaign.setup.house_rules)
