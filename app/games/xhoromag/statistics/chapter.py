"""Making the heroine, and what her weapon and her armour add to her numbers."""

from app.games.xhoromag.statistics.creation import CreateHeroine, PickHeroine
from app.games.xhoromag.statistics.sheets import keep_endurance_under_maximum
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Statistics(Chapter):
    title = Text("xhoromag.section.sheet")
    rules = (
        Rule("xhoromag.creation"),
        Rule("xhoromag.gear", has_ruling=True),
    )
    commands = (CreateHeroine, PickHeroine)

    after_step = staticmethod(keep_endurance_under_maximum)
