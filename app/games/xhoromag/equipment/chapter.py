"""What the heroine carries: on her person, in her pockets, or in a bag."""

from app.games.xhoromag.equipment.finding import Find
from app.games.xhoromag.equipment.packing import Pack, keep_contents_with_bags
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Equipment(Chapter):
    title = Text("xhoromag.section.sheet")
    rules = (Rule("xhoromag.volume", has_ruling=True),)
    commands = (Find, Pack)

    after_step = staticmethod(keep_contents_with_bags)
