"""The shapes of journal line that the chapters' `narration` adds to the kit's."""

from app.world.line import GM, Line, Style
from app.world.text import Param, Text


def secret_note(key: str, rule: str, icon: str, /, **params: Param) -> Line:
    """For the GM alone."""
    return Line(Text(key, **params), rule=rule, icon=icon, audience=(GM,))


def verdict(text: Text, rule: str, detail: Text | None = None, slot: str = "verdict") -> Line:
    return Line(text, Style.VERDICT, detail, rule, slot=slot)
