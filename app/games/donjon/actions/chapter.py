"""Checks and spells."""

from app.games.donjon.actions import offers
from app.games.donjon.actions.cast import Cast
from app.games.donjon.actions.check import Check
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Actions(Chapter):
    title = Text("donjon.section.rolls")
    rules = (Rule("donjon.check", has_ruling=True), Rule("donjon.spell", has_ruling=True))
    commands = (Check, Cast)

    proposals = staticmethod(offers.proposals)
    quick_rolls = staticmethod(offers.quick_rolls)
    callable_rolls = staticmethod(offers.callable_rolls)
