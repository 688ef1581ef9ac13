"""What the journal says of sanctuaries."""

from app.rules.narration import note, title
from app.world.line import Line
from app.world.text import Name, Param, Text

UNNAMED = Text("aqua-somnia.sanctuary.unnamed")


def entered(place: str) -> Line:
    return note("aqua-somnia.sanctuary.entered", "aqua-somnia.sanctuary", "lantern", place=place)


def found_abandoned(place: str) -> Line:
    return note("aqua-somnia.sanctuary.found-dead", "aqua-somnia.sanctuary", "lantern", place=place)


def left(place: str) -> Line:
    return note("aqua-somnia.sanctuary.left", "aqua-somnia.sanctuary", "door-open", place=place)


def rejoined(name: Name) -> Line:
    return note("aqua-somnia.sanctuary.rejoined", "aqua-somnia.sanctuary", "door-open", name=name)


def edited(place: str) -> Line:
    return note("aqua-somnia.sanctuary.edited", "", "quill", place=place)


def forgotten(place: str) -> Line:
    return note("aqua-somnia.sanctuary.forgotten", "", "trash", place=place)


def slept(place: str) -> Line:
    return note("aqua-somnia.sanctuary.slept", "aqua-somnia.healing", "moon", place=place)


def offered(name: Name, coins: Param, place: str) -> Line:
    return note(
        "aqua-somnia.sanctuary.offered",
        "aqua-somnia.sanctuary",
        "coin",
        name=name,
        coins=coins,
        place=place,
    )


def founded(name: Name, place: str) -> Line:
    return note(
        "aqua-somnia.sanctuary.founded", "aqua-somnia.sanctuary", "lantern", name=name, place=place
    )


def altar_set_up(name: Name, place: str) -> Line:
    return note(
        "aqua-somnia.sanctuary.altar", "aqua-somnia.sanctuary", "lantern", name=name, place=place
    )


def consecrates(name: Name, place: str) -> Line:
    return title(
        "aqua-somnia.title.consecrate", "aqua-somnia.sanctuary", "sun", name=name, place=place
    )


def brought_to_life(place: str) -> Line:
    return note("aqua-somnia.sanctuary.alive", "aqua-somnia.sanctuary", "lantern", place=place)
