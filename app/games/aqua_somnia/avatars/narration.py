"""What the journal says of avatars."""

from app.rules.narration import note
from app.world.line import Line
from app.world.text import Name


def becomes_an_avatar(name: Name) -> Line:
    return note("aqua-somnia.avatar.made", "aqua-somnia.avatar", "boat", name=name)


def admitted(name: Name) -> Line:
    return note("aqua-somnia.avatar.admitted", "aqua-somnia.avatar", "boat", name=name)
