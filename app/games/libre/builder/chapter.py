"""The builder's own commands."""

from app.games.libre.builder.edits.commands import AddAction, AssignAction, EditAction
from app.rules.book.chapter import Chapter
from app.world.text import Text


class Building(Chapter):
    title = Text("libre.section")
    commands = (AddAction, EditAction, AssignAction)
