"""What the journal says of fighters in support."""

from app.rules.narration import note
from app.world.line import Line
from app.world.text import Name, Text


def place_in_support(name: Name, face: int) -> Text:
    return Text(f"aqua-somnia.support.{face}", name=name)


def switched(name: Name, lead: Name, target: Name) -> Line:
    return note(
        "aqua-somnia.switched", "aqua-somnia.support", "swap", name=name, lead=lead, target=target
    )
