"""Tries a command on a scratch copy of what a seat may know, to see what it would do."""

from dataclasses import dataclass

from app.referee.actions.steps import begin
from app.referee.command_registry import command_types
from app.referee.commands.calls import AnswerCall
from app.referee.permissions import check_access, check_doable, check_free
from app.referee.view.seat_view import View
from app.rules.command import Action, Command
from app.rules.draft import Draft
from app.rules.odds import Odds
from app.world.caching.state import derived
from app.world.campaign import Campaign
from app.world.line import Line
from app.world.text import names_in


@dataclass(frozen=True, slots=True)
class Rehearsal:
    view: View
    command: Command
    inputs: object
    lines: list[Line]
    """What it would say before any die is rolled."""
    override: bool

    @property
    def after(self) -> Campaign:
        """How things would stand by then. It is not kept: a large fight has too many offers."""
        draft = scratch_draft(self.view)
        draft.override = self.override
        begin(draft, self.command)
        return draft.campaign

    @property
    def is_veiled(self) -> bool:
        """Whether its odds would give away the numbers of someone veiled."""
        view = self.view
        if view.seat.is_gm or not _has_veiled(view.campaign):
            return False
        named = (view.campaign.characters.get(name.character) for name in names_in(self.inputs))
        return any(one and not one.shelf and view.veils(one) for one in named)

    @property
    def odds(self) -> Odds | None:
        if not isinstance(self.command, Action) or self.is_veiled:
            return None
        return self.command.odds(self.inputs)


def rehearse(view: View, command: Command) -> Rehearsal:
    """Raises the `Refusal` that posting the command would get."""
    check_access(view.campaign, view.seat, command)
    draft = scratch_draft(view)
    command = command.meaning(draft)
    check_free(view.campaign, command)
    draft.override = command.override
    if isinstance(command, AnswerCall):
        check_doable(draft, command)
        command = command.roll(draft)
    return Rehearsal(view, command, begin(draft, command), draft.lines, draft.override)


def scratch_draft(view: View) -> Draft:
    game = view.game
    draft = Draft(view.campaign, game, view.seat, _NoChance())
    draft.command_types = command_types(game)
    return draft


class _NoChance:
    """A rehearsal is thrown away, so it must not use up anyone's dice."""

    def below(self, size: int) -> int:
        return 0

    def salt(self) -> str:
        return ""


@derived
def _has_veiled(campaign: Campaign) -> bool:
    return any(one.veiled for one in campaign.cast)
