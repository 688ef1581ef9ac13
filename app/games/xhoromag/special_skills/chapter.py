"""Two of the four have a rule. Règne Animal and Règne Végétal are only ticked on the sheet."""

from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class SpecialSkills(Chapter):
    title = Text("xhoromag.section.sheet")
    rules = (
        Rule("xhoromag.two-weapons", has_ruling=True),
        Rule("xhoromag.psychic", has_ruling=True),
    )
