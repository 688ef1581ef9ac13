"""Formulas have no command: they are saved with their field."""

from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Formulas(Chapter):
    title = Text("libre.section")
    rules = (Rule("libre.formulas"),)
