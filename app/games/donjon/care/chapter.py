"""The reference lists these under hit points. They stand apart because each takes an action."""

from app.games.donjon.care import offers
from app.games.donjon.care.bandage import Bandage
from app.games.donjon.care.potion import Use
from app.rules.book.chapter import Chapter


class Care(Chapter):
    commands = (Use, Bandage)

    proposals = staticmethod(offers.proposals)
