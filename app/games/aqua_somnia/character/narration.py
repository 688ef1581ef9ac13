"""What the journal says of a character's PV and tokens, and how it is asked to agree."""

from app.rules.narration import note
from app.world.line import Line
from app.world.text import Name, Text, figures
from app.world.waiting.question import Option, Prompt

PV = Text("aqua-somnia.field.pv")
ACTION = Text("aqua-somnia.unit.action")


def pv_lost(name: Name, before: int, after: int) -> Line:
    return _pv_changed(name, before, after, Text("aqua-somnia.hurt", name=name), "drop")


def pv_regained(name: Name, before: int, after: int) -> Line:
    return _pv_changed(name, before, after, Text("aqua-somnia.mended", name=name), "heart")


def warded(name: Name) -> Line:
    return note("aqua-somnia.warded", "aqua-somnia.priest", "sun", name=name)


def care_cut_short(name: Name) -> Line:
    return note("aqua-somnia.care.cut-short", "aqua-somnia.down", "broken", name=name)


def tokens_gained(name: Name, tokens: Text, rule: str) -> Line:
    return note("money.gained", rule, "star", name=name, coins=tokens)


def ask_to_agree(who: str, question: Text, rule: str) -> Prompt:
    options = (
        Option("agree", Text("aqua-somnia.ask.agree"), icon="check"),
        Option("refuse", Text("aqua-somnia.ask.refuse"), icon="close"),
    )
    return Prompt(who, question, options, rule)


def _pv_changed(name: Name, before: int, after: int, roughly: Text, icon: str) -> Line:
    exactly = Text("aqua-somnia.pv", name=name, before=before, after=after)
    return Line(figures(exactly, [name], roughly), icon=icon)
