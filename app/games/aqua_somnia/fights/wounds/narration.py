"""What the journal says of wounds, and what a protector is asked."""

from collections.abc import Iterable

from app.games.aqua_somnia.dice import D6
from app.rules.narration import note
from app.world.line import Line, Roll, Shown, Style
from app.world.text import Name, Text
from app.world.waiting.question import Option, Prompt


def hit_location(name: Name, face: int) -> Line:
    roll = Roll((Shown(D6.name, face),), total=face)
    return Line(
        Text(f"aqua-somnia.location.{face}", name=name),
        Style.ROLL,
        rule="aqua-somnia.hit-location",
        roll=roll,
    )


def ask_protector(
    protector: Name, victim: Name, amount: int, relays: Iterable[Name], rule: str
) -> Prompt:
    options = (
        Option("take", Text("aqua-somnia.guard.take", name=protector), icon="shield", toll=amount),
        *(
            Option(one.character, Text("aqua-somnia.guard.relay", name=one), icon="swap")
            for one in relays
        ),
        Option("accept", Text("aqua-somnia.guard.let", name=victim), icon="close"),
    )
    question = Text("aqua-somnia.guard.ask", name=victim, n=amount)
    return Prompt(
        protector.character, question, options, rule, minor=rule == "aqua-somnia.familiar"
    )


def ask_relay(monk: Name, victim: Name, amount: int) -> Text:
    return Text("aqua-somnia.guard.plea", name=monk, victim=victim, n=amount)


def takes_the_blow(name: Name, victim: Name, rule: str) -> Line:
    return note("aqua-somnia.guard.takes", rule, "shield", name=name, victim=victim)
