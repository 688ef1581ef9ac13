"""The numbers of the book, in the one place that house rules can change."""

from typing import Annotated

from app.rules.book.numbers import Of, settings_of
from app.world.campaign import Campaign
from app.world.entity import Model, parsed


class Numbers(Model):
    die: Annotated[int, Of("die", among=(6, 8, 10, 12, 20), ours=True)] = 10
    melee_reach: Annotated[int, Of("range", least=1)] = 5
    fighting_pace: Annotated[int, Of("movement", least=0)] = 5
    area_pace: Annotated[int, Of("movement", least=0)] = 10
    open_pace: Annotated[int, Of("movement", least=0)] = 20
    unarmed: Annotated[int, Of("unarmed")] = -10
    back_to_back: Annotated[int, Of("back-to-back", least=0)] = 2
    huddle: Annotated[int, Of("back-to-back", least=1)] = 5
    copper_to_gold: Annotated[int, Of("money", least=1, most=999)] = 100


BOOK = Numbers()
SETTINGS = settings_of("escarmouche", Numbers)


def numbers_of(campaign: Campaign) -> Numbers:
    house_rules = campaign.setup.house_rules
    return parsed(Numbers, house_rules) if house_rules else BOOK
