"""The lines that every game tells its table with."""

from app.rules.protocols import SomeGame
from app.world.line import Line, Style
from app.world.text import Param, Text


def title(key: str, rule: str, icon: str, /, **params: Param) -> Line:
    """The first line of an action."""
    return Line(Text(key, **params), Style.TITLE, rule=rule, icon=icon)


def note(key: str, rule: str = "", icon: str = "", /, **params: Param) -> Line:
    return Line(Text(key, **params), rule=rule, icon=icon)


def wording(game: SomeGame, key: str) -> str:
    """A message that speaks of the GM has a twin, `<key>.solo`, for a table that has none."""
    return f"{key}.solo" if game.solo else key
