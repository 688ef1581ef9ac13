"""What the journal says of avatars."""

from app.rules.narration import note
from app.world.line import Line
from app.world.text import Name

RULE = "aqua-somnia.avatar"


def becomes_an_avatar(name: Name) -> Line:
    return note("aqua-somnia.avatar.made", RULE, "boat", name=name)


def admitted(name: Name) -> Line:
    return note("aqua-somnia.avatar.admitted", RULE, "boat", name=name)
