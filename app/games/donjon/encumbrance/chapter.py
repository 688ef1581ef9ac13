"""The limit on cards."""

from app.games.donjon.encumbrance import offers
from app.games.donjon.encumbrance.excess_cards import Shed
from app.games.donjon.encumbrance.first_cards import Deal
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Encumbrance(Chapter):
    title = Text("donjon.section.heroes")
    rules = (Rule("donjon.encumbrance", has_ruling=True),)
    commands = (Deal, Shed)
    precedence = -1

    proposals = staticmethod(offers.proposals)
