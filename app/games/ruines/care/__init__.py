"""Rest, fatigue, medicine and death."""

from collections.abc import Iterator

from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.proposal import Proposal
from app.world.campaign import Campaign
from app.world.character import Character

RULES = ""
COMMANDS: tuple[type[Command], ...] = ()


def proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    yield from ()


def callable_rolls(campaign: Campaign) -> Iterator[Proposal]:
    yield from ()


def pass_day(draft: Draft) -> None:
    pass
