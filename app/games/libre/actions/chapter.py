"""The game's own actions."""

from app.games.libre.actions import calls, offers
from app.games.libre.actions.act import Act
from app.games.libre.actions.editing import DeleteAction, MoveAction, SaveAction
from app.games.libre.actions.narration import RULE
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Actions(Chapter):
    title = Text("libre.section")
    rules = (Rule(RULE),)
    commands = (Act, SaveAction, MoveAction, DeleteAction)
    precedence = 1

    proposals = staticmethod(offers.proposals)
    callable_rolls = staticmethod(calls.callable_rolls)
    call_options = staticmethod(calls.call_options)
