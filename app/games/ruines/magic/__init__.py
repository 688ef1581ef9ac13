"""Spells, composed from words."""

from collections.abc import Iterator

from app.rules.command import Command
from app.rules.proposal import Proposal
from app.world.campaign import Campaign
from app.world.character import Character

RULES = ""
COMMANDS: tuple[type[Command], ...] = ()


def proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    yield from ()
