"""What the journal says of prayers, and what they ask."""

from collections.abc import Iterable

from app.rules.narration import note, title
from app.world.line import Line
from app.world.text import Name, Text
from app.world.waiting.question import Option, Prompt

RULE = "aqua-somnia.priest"
PV_REGAINED = Text("aqua-somnia.pv-regained")
HOW_MANY = Text("aqua-somnia.prayer.count")
_ANY_MIRACLE = Text("aqua-somnia.miracle.any")


def prays(name: Name, boon: str) -> Line:
    return title(f"aqua-somnia.title.pray.{boon}", RULE, "sun", name=name)


def ask_whom(priest: Name, hurt: Iterable[Name], left: int, pv: int) -> Prompt:
    options = tuple(Option(one.character, Text("plain", text=one), icon="heart") for one in hurt)
    return Prompt(priest.character, Text("aqua-somnia.prayer.whom", n=left, pv=pv), options, RULE)


def ask_pv(fallen: Name, amounts: Iterable[int]) -> Prompt:
    options = tuple(
        Option(str(n), Text("aqua-somnia.prayer.pv", n=n), icon="heart") for n in amounts
    )
    return Prompt("", Text("aqua-somnia.prayer.how-much", name=fallen), options, RULE)


def ask_miracle(priest: Name, target: Name, wish: str, answers: Iterable[str]) -> Prompt:
    def option(answer: str) -> Option:
        icon = "cards" if answer == "drawn" else "sun"
        return Option(
            answer, Text(f"aqua-somnia.miracle.{answer}"), _does(answer, target), icon=icon
        )

    question = Text("aqua-somnia.miracle.ask", name=priest, what=wish or _ANY_MIRACLE)
    return Prompt("", question, tuple(map(option, answers)), RULE)


def miracle_granted(miracle: str, target: Name) -> Line:
    return note("aqua-somnia.miracle.granted", RULE, "sun", what=_does(miracle, target))


def wish_granted(wish: str) -> Line:
    return note("aqua-somnia.miracle.granted", RULE, "sun", what=wish or _ANY_MIRACLE)


def _does(miracle: str, target: Name) -> Text:
    return Text(f"aqua-somnia.miracle.{miracle}.does", name=target)
