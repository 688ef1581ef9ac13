"""What the journal says of initiative."""

from app.rules.narration import title
from app.world.line import Line
from app.world.text import Text


def initiative_begins() -> Line:
    return title("donjon.title.initiative", "donjon.initiative", "flag")


def initiative_table(cited: Text) -> Line:
    return Line(cited, rule="donjon.initiative", icon="book")


def first_turn(label: Text) -> Line:
    return Line(label, icon="arrow")
