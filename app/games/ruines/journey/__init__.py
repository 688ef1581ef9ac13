"""Journeys, stage by stage."""

from collections.abc import Iterator

from app.rules.command import Command
from app.rules.proposal import Proposal
from app.rules.tables import TableKind
from app.world.campaign import Campaign
from app.world.character import Character

RULES = ""
COMMANDS: tuple[type[Command], ...] = ()


def proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    yield from ()


TABLES: tuple[TableKind, ...] = ()


def gm_proposals(campaign: Campaign) -> Iterator[Proposal]:
    yield from ()


def panel(campaign: Campaign) -> dict[str, object] | None:
    return None
