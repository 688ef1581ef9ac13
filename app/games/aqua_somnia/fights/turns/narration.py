"""What the journal says of initiative and moves."""

from app.games.aqua_somnia.dice import D6
from app.world.line import Line, Roll, Shown, Style
from app.world.text import Name, Text

RULE = "aqua-somnia.initiative"
TURN_HINT = Text("aqua-somnia.turn-hint")


def initiative_face(name: Name, face: int) -> Text:
    return Text("aqua-somnia.initiative.rolled", name=name, n=face)


def initiative_rolled(name: Name, face: int) -> Line:
    roll = Roll((Shown(D6.name, face),), total=face)
    return Line(initiative_face(name, face), Style.QUIET, rule=RULE, roll=roll)


def moved(name: Name) -> Line:
    return Line(Text("token.moved", name=name), Style.QUIET, rule=RULE)
