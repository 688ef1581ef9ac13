"""The game's own conditions."""

from app.games.libre.conditions.editing import RULE, DeleteCondition, SaveCondition
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Conditions(Chapter):
    title = Text("libre.section")
    rules = (Rule(RULE),)
    commands = (SaveCondition, DeleteCondition)
