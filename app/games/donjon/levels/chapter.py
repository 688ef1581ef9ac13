"""Gaining a level."""

from app.games.donjon.levels.level_up import LevelUp
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Levels(Chapter):
    title = Text("donjon.section.heroes")
    rules = (Rule("donjon.levels", has_ruling=True),)
    commands = (LevelUp,)
