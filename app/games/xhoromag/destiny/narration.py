"""What the journal says of a number."""

from app.games.xhoromag.destiny.destiny_card import DESTINY_CARD
from app.rules.narration import note
from app.rules.play import Landed
from app.world.line import Line, Roll, Shown, Style
from app.world.text import Name, Text

PRIVILEGES = Text("xhoromag.field.privileges")
FROM_0_TO_15 = Text("xhoromag.card.range")


def draw_begins() -> Line:
    return Line(Text("xhoromag.card"), Style.TITLE)


def drawn(heroine: Name, number: Landed[int], detail: Text = FROM_0_TO_15) -> Line:
    roll = Roll((Shown(DESTINY_CARD.name, number.face, number.typed),), by=heroine)
    told = Text("xhoromag.drawn", n=number.face)
    return Line(told, Style.ROLL, detail, "xhoromag.destiny-card", roll=roll)


def takes_zero() -> Line:
    return note("xhoromag.zero-spent", "xhoromag.zero-privilege", "star")


def privileges_restored(heroine: Name, privileges: int) -> Line:
    told = Text("xhoromag.privileges-restored", name=heroine, n=privileges)
    return Line(told, rule="xhoromag.zero-privilege", icon="star")
