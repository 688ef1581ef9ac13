"""The card that anyone can raise to stop the game for a moment, without saying who or why."""

from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.world.journal.entry import Kind
from app.world.refusal import Conflict
from app.world.text import Text


class RaisePauseCard(Command):
    """Raises the pause card. An `Idempotency-Key` is ignored.

    It cannot be undone: whoever could take it back would be known for having raised it.
    """

    type = "pause.raise"
    kind = Kind.PAUSE
    access = Access.ANYONE
    anonymous = True

    def run(self, draft: Draft) -> None:
        draft.put(draft.campaign.setup.but(pause_card=True))
        draft.note(Text("pause.raised"), icon="pause")


class LowerPauseCard(Command):
    """Lowers the pause card, and so resumes the game."""

    type = "pause.lower"
    kind = Kind.PAUSE

    def run(self, draft: Draft) -> None:
        if not draft.campaign.setup.pause_card:
            raise Conflict("no-pause")
        draft.put(draft.campaign.setup.but(pause_card=False))
        draft.note(Text("pause.lowered"), icon="pause")


COMMANDS = (RaisePauseCard, LowerPauseCard)
