"""Rest, fatigue, medicine and death."""

from collections.abc import Iterator

from app.games.ruines.care import rest
from app.games.ruines.care.death import settle_dying
from app.games.ruines.conditions import is_dying
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.proposal import Proposal
from app.world.campaign import Campaign
from app.world.character import Character

RULES = "rest*"
COMMANDS: tuple[type[Command], ...] = ()


def proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    yield from ()


def callable_rolls(campaign: Campaign) -> Iterator[Proposal]:
    yield from ()


def pass_day(draft: Draft) -> None:
    """The dying are settled first, so that one whom destiny saves gets the night's rest."""
    for hero in draft.campaign.party:
        if is_dying(draft.campaign, hero):
            settle_dying(draft, hero.id)
        if "journey" not in draft.campaign.setup.state:
            rest.rest(draft, hero.id)
