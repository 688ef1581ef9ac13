"""One chapter of the book, as the game asks it for its commands, buttons and upkeep."""

from collections.abc import Iterable
from typing import ClassVar

from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.proposal import Proposal
from app.rules.status import Chip
from app.world.campaign import Campaign
from app.world.character import Character


class Part:
    commands: ClassVar[tuple[type[Command], ...]] = ()
    rules: ClassVar[str] = ""
    """The names of its rules. A star marks one that carries a ruling of ours."""

    def proposals(self, campaign: Campaign, one: Character) -> Iterable[Proposal]:
        return ()

    def gm_proposals(self, campaign: Campaign) -> Iterable[Proposal]:
        return ()

    def chips(self, campaign: Campaign, one: Character) -> Iterable[Chip]:
        """An effect that none of them stands for gets a plain one."""
        return ()

    def begin_round(self, draft: Draft) -> None:
        return

    def end_fight(self, draft: Draft) -> None:
        return

    def pass_day(self, draft: Draft) -> None:
        return

    def begin_night(self, draft: Draft) -> None:
        return

    def tidy(self, draft: Draft) -> None:
        return
