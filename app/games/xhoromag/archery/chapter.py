"""An arrow, and each one that follows it in a volley."""

from app.games.xhoromag.archery import offers
from app.games.xhoromag.archery.shot import Shoot
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Archery(Chapter):
    title = Text("xhoromag.section.destiny")
    rules = (Rule("xhoromag.archery"),)
    commands = (Shoot,)

    proposals = staticmethod(offers.proposals)
