"""What the journal says of a bandage."""

from app.world.line import Line
from app.world.text import Name, Text


def bandaged(companion: Name, patient: Name) -> Line:
    text = Text("donjon.bandaged", name=companion, target=patient)
    return Line(text, rule="donjon.hit-points", icon="heart")
