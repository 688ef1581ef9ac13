"""The sheet's design."""

from collections.abc import Mapping
from typing import ClassVar

from app.games.libre.blueprint.blueprint import STATE_KEY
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
    copyable_state: ClassVar[Mapping[str, Text]] = {STATE_KEY: Text("libre.blueprint.whole")}

    begin_campaign = staticmethod(add_first_fields)
    after_step = staticmethod(complete_sheets)
