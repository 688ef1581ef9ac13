"""The lines that every game tells its table with."""

from typing import TYPE_CHECKING

from app.world.line import Line, Style
from app.world.text import Param, Text

if TYPE_CHECKING:
    from app.rules.game import Game


def title(key: str, rule: str, icon: str, /, **params: Param) -> Line:
    """The first line of an action."""
    return Line(Text(key, **params), Style.TITLE, rule=rule, icon=icon)


def note(key: str, rule: str = "", icon: str = "", /, **params: Param) -> Line:
    return Line(Text(key, **params), rule=rule, icon=icon)


def wording(game: "Game", key: str) -> str:
    """A message that speaks of the GM has a twin, `<key>.solo`, for a table that has none."""
    return f"{key}.solo" if game.solo else key
