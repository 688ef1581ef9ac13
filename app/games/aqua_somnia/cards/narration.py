"""What the table says of the holder and of the bank."""

from app.rules.cards.moving import tell
from app.rules.draft import Draft
from app.rules.narration import note, title
from app.world.cards.card import Card, Place
from app.world.line import Line
from app.world.text import Name, Text

RULE = "aqua-somnia.bank"
LOST = Text("aqua-somnia.overflow.lost")
TURNS_INTO_THE_OBJECT = Text("aqua-somnia.overflow.object")


def place_label(place: Place) -> Text:
    return Text(
        f"aqua-somnia.place.{place}" if place in (Place.HAND, Place.BAG) else f"place.{place}"
    )


def tell_received(draft: Draft, name: Name, card: Card, rule: str) -> None:
    tell(draft, "card.received", card, rule=rule, name=name)


def offers_to_change(name: Name, given: Text, wanted: Text) -> Line:
    return title("aqua-somnia.cards.changing", RULE, "coin", name=name, given=given, wanted=wanted)


def ask_to_change(name: Name, given: Text, wanted: Text) -> Text:
    return Text("aqua-somnia.cards.changing.ask", name=name, given=given, wanted=wanted)


def changed(name: Name, given: Text, wanted: Text) -> Line:
    return note("aqua-somnia.cards.changed", RULE, "coin", name=name, given=given, wanted=wanted)


def not_changed(name: Name, given: Text, wanted: Text) -> Line:
    return note(
        "aqua-somnia.cards.not-changed", RULE, "coin", name=name, given=given, wanted=wanted
    )
