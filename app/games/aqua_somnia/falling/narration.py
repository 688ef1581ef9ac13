"""What the journal says of the fallen, and what they are asked."""

from collections.abc import Iterable

from app.games.aqua_somnia.falling.sanctuaries.known import Sanctuary
from app.rules.cards.moving import tell
from app.rules.draft import Draft
from app.rules.narration import note, title
from app.world.cards.card import Card
from app.world.line import Line
from app.world.text import Name, Text, Words
from app.world.waiting.question import Option, Prompt

RULE = "aqua-somnia.down"
TURNS_LEFT = Text("aqua-somnia.fall.turns")
TURN_PASSES = note("aqua-somnia.turn-passes", RULE, "glass")
PV_REGAINED = Text("aqua-somnia.pv-regained")
PV_TO_COME = Text("aqua-somnia.care.to-come")
SOMEHOW = Text("aqua-somnia.hold.somehow")


def falls(name: Name) -> Line:
    return title("aqua-somnia.title.fall", RULE, "skull", name=name)


def fading(name: Name, turns: int) -> Line:
    return note("aqua-somnia.fall.fading", RULE, "glass", name=name, n=turns)


def ethereal(name: Name) -> Line:
    return note("aqua-somnia.fall.ethereal", RULE, "fog", name=name)


def tries_to_get_up(name: Name) -> Line:
    return title("aqua-somnia.title.get-up", RULE, "up", name=name)


def rallies(name: Name) -> Line:
    return title("aqua-somnia.title.rally", RULE, "star", name=name)


def gives_care(name: Name, patient: Name) -> Line:
    return title(
        "aqua-somnia.title.care", "aqua-somnia.healing", "heart", name=name, target=patient
    )


def tries_to_hold(name: Name, body: Name, means: Words) -> Line:
    return note("aqua-somnia.hold.tried", RULE, "lock", name=name, target=body, what=means)


def ask_if_held(body: Name, means: Words) -> Text:
    return Text("aqua-somnia.hold.ask", target=body, what=means)


def held(body: Name) -> Line:
    return note("aqua-somnia.hold.done", RULE, "lock", target=body)


def not_held(body: Name) -> Line:
    return note("aqua-somnia.hold.failed", RULE, "lock", target=body)


def wakes(name: Name) -> Line:
    return title("aqua-somnia.title.wake", "aqua-somnia.sanctuary", "lantern", name=name)


def ask_where(name: Name, sanctuaries: Iterable[Sanctuary]) -> Prompt:
    free, owed = Text("aqua-somnia.wake.free"), Text("aqua-somnia.wake.owed")
    options = [Option("elsewhere", Text("aqua-somnia.wake.elsewhere"), owed, icon="map")]
    for each in sanctuaries:
        price = free if name.character in each.offerings else owed
        options.append(Option(each.id, each.name, price, icon="lantern"))
    return Prompt(
        "", Text("aqua-somnia.wake.where", name=name), tuple(options), "aqua-somnia.sanctuary"
    )


def wakes_in(name: Name, sanctuary: Sanctuary | None) -> Line:
    place = sanctuary.name if sanctuary else Text("aqua-somnia.wake.unknown")
    return note("aqua-somnia.wake.there", "", "lantern", name=name, place=place)


def tell_cured(draft: Draft, state: Card) -> None:
    tell(draft, "aqua-somnia.wake.cured", state, rule="aqua-somnia.sanctuary")
