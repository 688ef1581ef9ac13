"""The sheet's design."""

from app.games.libre.fields.card_fields import DeleteCardField, SaveCardField
from app.games.libre.fields.editing import DeleteField, MoveField, SaveField
from app.games.libre.fields.first_fields import add_first_fields
from app.games.libre.fields.rows import AddRow, DeleteRow
from app.games.libre.fields.set_aside import EraseValues
from app.games.libre.fields.sheets import complete_sheets
from app.games.libre.fields.skills import AddSkills
from app.games.libre.settings import EditGame
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class SheetFields(Chapter):
    title = Text("libre.section")
    rules = (Rule("libre.sheet"),)
    commands = (
        SaveField,
        MoveField,
        DeleteField,
        AddSkills,
        EraseValues,
        SaveCardField,
        DeleteCardField,
        EditGame,
        AddRow,
        DeleteRow,
    )

    begin_campaign = staticmethod(add_first_fields)
    after_step = staticmethod(complete_sheets)
