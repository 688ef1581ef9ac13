"""The shapes of journal line that every chapter's `narration` uses."""

from app.world.line import GM, Line, Style
from app.world.text import Param, Text


def note(key: str, rule: str, icon: str, /, **params: Param) -> Line:
    return Line(Text(key, **params), rule=rule, icon=icon)


def secret_note(key: str, rule: str, icon: str, /, **params: Param) -> Line:
    """For the GM alone."""
    return Line(Text(key, **params), rule=rule, icon=icon, audience=(GM,))


def verdict(text: Text, rule: str, detail: Text | None = None, slot: str = "verdict") -> Line:
    return Line(text, Style.VERDICT, detail, rule, slot=slot)
