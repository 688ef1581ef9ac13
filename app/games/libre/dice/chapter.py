"""The GM's own dice."""

from app.games.libre.dice.editing import DeleteDie, SaveDie
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class OwnDice(Chapter):
    title = Text("libre.section")
    rules = (Rule("libre.dice"),)
    commands = (SaveDie, DeleteDie)
