"""What the journal says of a new heroine."""

from app.rules.narration import note
from app.world.line import Line
from app.world.text import Name

ICON = "crown"


def sets_out(heroine: Name) -> Line:
    return note("xhoromag.created", "xhoromag.creation", ICON, name=heroine)
