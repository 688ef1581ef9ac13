"""Rolling a field's formula."""

from app.games.libre.rolls import offers
from app.games.libre.rolls.roll import MakeRoll
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Rolls(Chapter):
    title = Text("libre.section")
    rules = (Rule("libre.roll"),)
    commands = (MakeRoll,)

    proposals = staticmethod(offers.proposals)
    callable_rolls = staticmethod(offers.callable_rolls)
