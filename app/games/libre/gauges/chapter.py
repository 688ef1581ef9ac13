"""Gauges, wounds and rest."""

from app.games.libre.gauges.limits import keep_in_range
from app.games.libre.gauges.rest import refill_gauges
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Gauges(Chapter):
    title = Text("libre.section")
    rules = (Rule("libre.health"),)

    pass_day = staticmethod(refill_gauges)
    after_step = staticmethod(keep_in_range)
