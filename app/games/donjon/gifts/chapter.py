"""Gifts have no command. Taking another class after the fifth is in `levels/multiclass.py`."""

from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Gifts(Chapter):
    title = Text("donjon.section.heroes")
    rules = (Rule("donjon.gifts", has_ruling=True),)
