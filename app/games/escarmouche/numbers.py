"""The numbers of the book, in the one place that house rules can change."""

from typing import Annotated

from app.rules.book.numbers import HouseRule, settings_of
from app.world.campaign import Campaign
from app.world.entity import Model, parsed


class Numbers(Model):
    die: Annotated[int, HouseRule("die", among=(6, 8, 10, 12, 20), ours=True)] = 10
    """How many sides it has. The book does not say."""
    melee_reach: Annotated[int, HouseRule("range", least=1)] = 5
    """Under "Placement", in metres."""
    fighting_pace: Annotated[int, HouseRule("movement", least=0)] = 5
    """Under "Déplacement", in metres: for whoever fights."""
    area_pace: Annotated[int, HouseRule("movement", least=0)] = 10
    """For the others, in the combat area."""
    open_pace: Annotated[int, HouseRule("movement", least=0)] = 20
    """For the others, outside it."""
    unarmed: Annotated[int, HouseRule("unarmed")] = -10
    """Under "Combats à mains nues"."""
    back_to_back: Annotated[int, HouseRule("back-to-back", least=0)] = 2
    """Under "dos-à-dos": the bonus to defence."""
    huddle: Annotated[int, HouseRule("back-to-back", least=1)] = 5
    """Under "dos-à-dos": partners are nearer than this, in metres."""
    copper_to_gold: Annotated[int, HouseRule("money", least=1, most=999)] = 100
    """Under "Pièces"."""


BOOK = Numbers()
SETTINGS = settings_of("escarmouche", Numbers)


def numbers_of(campaign: Campaign) -> Numbers:
    house_rules = campaign.setup.house_rules
    return parsed(Numbers, house_rules) if house_rules else BOOK
