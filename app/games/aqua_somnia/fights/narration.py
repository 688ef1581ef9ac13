"""What the journal says of tokens, of the clock and of adversaries."""

from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.narration import secret_note
from app.rules.narration import note, title
from app.world.line import Line
from app.world.text import Name, Text

SHOCK_WAVE = note("aqua-somnia.clock.shock", "aqua-somnia.clock", "wave")
WON_TOO_LATE = note("aqua-somnia.clock.late", "aqua-somnia.clock", "bell", n=0)
CLOCK_STOPPED = note("aqua-somnia.clock.stopped", "aqua-somnia.clock", "bell", n=0)
ARTEFACT = Text("aqua-somnia.artefact")


def token_spent(name: Name) -> Line:
    return note("aqua-somnia.token-spent", "aqua-somnia.tokens", "star", name=name)


def buys_an_action(name: Name) -> Line:
    return note("aqua-somnia.extra-action", "aqua-somnia.tokens", "bolt", name=name)


def improved(name: Name, what: str, price: Text) -> Line:
    return note(
        "aqua-somnia.improved",
        "aqua-somnia.tokens",
        "star",
        name=name,
        what=what or Text("aqua-somnia.improvement"),
        coins=price,
    )


def clock_started(goal: str) -> Line:
    return note("aqua-somnia.clock.started", "aqua-somnia.clock", "bell", goal=goal)


def clock_strikes(stroke: int) -> Line:
    return note("aqua-somnia.clock.strikes", "aqua-somnia.clock", "bell", n=stroke)


def clock_rewound(left: int) -> Line:
    return note("aqua-somnia.clock.rewound", "aqua-somnia.clock", "undo", n=left)


def spared(name: Name) -> Line:
    return note("aqua-somnia.clock.spared", "aqua-somnia.sanctuary", "lantern", name=name)


def won_in_time(tokens: int) -> Line:
    return note("aqua-somnia.clock.exploit", "aqua-somnia.clock", "bell", n=tokens)


def ranked(name: Name, rank: Colour, pv: int) -> Line:
    return secret_note(
        "aqua-somnia.ranked", "aqua-somnia.adversaries", "crown", name=name, die=rank.label, n=pv
    )


def artefact_rolled(first: int, second: int) -> Line:
    return secret_note(
        "aqua-somnia.artefact.rolled", "aqua-somnia.adversaries", "gem", first=first, second=second
    )


def merged(name: Name, count: int, pv: int) -> Line:
    return secret_note(
        "aqua-somnia.merged", "aqua-somnia.adversaries", "several", name=name, n=count, pv=pv
    )


def ultimate(name: Name) -> Line:
    return title("aqua-somnia.title.ultimate", "aqua-somnia.adversaries", "skull", name=name)
