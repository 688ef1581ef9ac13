"""What the journal says of sanctuaries."""

from app.rules.cards.moving import tell
from app.rules.draft import Draft
from app.rules.narration import note, title
from app.world.cards.card import Card
from app.world.line import Line
from app.world.text import Name, Param, Text

RULE = "aqua-somnia.sanctuary"
CARDS_LOST = Text("aqua-somnia.wake.toll")
UNNAMED = Text("aqua-somnia.sanctuary.unnamed")


def entered(place: str) -> Line:
    return note("aqua-somnia.sanctuary.entered", RULE, "lantern", place=place)


def found_abandoned(place: str) -> Line:
    return note("aqua-somnia.sanctuary.found-dead", RULE, "lantern", place=place)


def left(place: str) -> Line:
    return note("aqua-somnia.sanctuary.left", RULE, "door-open", place=place)


def rejoined(name: Name) -> Line:
    return note("aqua-somnia.sanctuary.rejoined", RULE, "door-open", name=name)


def edited(place: str) -> Line:
    return note("aqua-somnia.sanctuary.edited", "", "quill", place=place)


def forgotten(place: str) -> Line:
    return note("aqua-somnia.sanctuary.forgotten", "", "trash", place=place)


def slept(place: str) -> Line:
    return note("aqua-somnia.sanctuary.slept", "aqua-somnia.healing", "moon", place=place)


def offered(name: Name, coins: Param, place: str) -> Line:
    return note("aqua-somnia.sanctuary.offered", RULE, "coin", name=name, coins=coins, place=place)


def founded(name: Name, place: str) -> Line:
    return note("aqua-somnia.sanctuary.founded", RULE, "lantern", name=name, place=place)


def altar_set_up(name: Name, place: str) -> Line:
    return note("aqua-somnia.sanctuary.altar", RULE, "lantern", name=name, place=place)


def consecrates(name: Name, place: str) -> Line:
    return title("aqua-somnia.title.consecrate", RULE, "sun", name=name, place=place)


def brought_to_life(place: str) -> Line:
    return note("aqua-somnia.sanctuary.alive", RULE, "lantern", place=place)


def paid(name: Name, coins: Param) -> Line:
    return note("aqua-somnia.wake.paid", RULE, "coin", name=name, coins=coins)


def tell_lost(draft: Draft, name: Name, card: Card) -> None:
    tell(draft, "aqua-somnia.wake.lost", card, rule=RULE, name=name)
