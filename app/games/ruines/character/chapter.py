"""Characteristics and skills, pages 9 and 10. They are in `sheet.py` and `skills.py`."""

from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Characters(Chapter):
    title = Text("ruines.section.sheet")
    rules = (
        Rule("ruines.sheet", page=9, has_ruling=True),
        Rule("ruines.skills", page=10),
        Rule("ruines.gear", page=9, has_ruling=True),
    )
