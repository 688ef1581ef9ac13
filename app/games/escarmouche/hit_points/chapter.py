"""Losing hit points, falling, dying, and getting them back with the days."""

from app.games.escarmouche.hit_points.recovery import Lodge, recover_overnight
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class HitPoints(Chapter):
    title = Text("escarmouche.section.basics")
    rules = (Rule("escarmouche.hit-points", has_ruling=True),)
    commands = (Lodge,)

    pass_day = staticmethod(recover_overnight)
