"""Drawing a number, or taking 0 instead."""

from app.games.xhoromag.destiny import offers
from app.games.xhoromag.destiny.drawing import Draw
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Destiny(Chapter):
    title = Text("xhoromag.section.destiny")
    rules = (
        Rule("xhoromag.destiny-card"),
        Rule("xhoromag.zero-privilege"),
    )
    commands = (Draw,)

    proposals = staticmethod(offers.proposals)
