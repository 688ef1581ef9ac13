"""What the journal says when the fighters are put in order."""

from app.games.libre.blueprint.fields import SheetField
from app.rules.narration import note, title
from app.world.line import GM, Line
from app.world.text import Name, Text


def ordered_by(field: SheetField) -> Line:
    return title("libre.ordered", "libre.turns", "", label=field.label)


def initiative() -> Line:
    return title("libre.ordered", "libre.turns", "", label=Text("libre.game.initiative"))


def no_initiative(name: Name, why: Text) -> Line:
    return Line(Text("libre.no-initiative", name=name, why=why), icon="user", audience=(GM,))


def roller(name: Name) -> Line:
    return note("plain", "", "user", text=name)


def first_turn(label: Text) -> Line:
    return Line(label, icon="arrow")
