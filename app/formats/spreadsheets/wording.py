"""Words for the columns that come from a game's models, which have only names and values.

A game's catalogue words what its forms do not:

| `<game>.column.<path>` | A heading, and with `.also`, another that is understood |
| `<game>.<field>.<value>` | A choice. Of a field such as `major_die`, the last word counts. |
"""

from collections.abc import Iterable
from dataclasses import replace

from app.formats.spreadsheets.columns import Column, wordings
from app.rules.game import Game
from app.rules.proposal import Choice
from app.world.text import Text, Words


def worded(game: Game, column: Column, label: Words, offered: Iterable[Choice] = ()) -> Column:
    """`label` and `offered` are what the game's forms say, if anything."""
    key = f"{game.id}.column.{'.'.join(column.path[1:])}"
    field = column.path[-1].rpartition("_")[2]
    catalogued = (
        Choice(choice.value, Text(f"{prefix}{field}.{choice.value}"))
        for prefix in ("", f"{game.id}.")
        for choice in column.choices
    )
    return replace(
        column,
        label=Text(key) if wordings(Text(key)) else label,
        synonyms=tuple(wordings(Text(f"{key}.also"))),
        choices=(*offered, *column.choices, *catalogued),
    )


def icon_choices(icons: Iterable[str]) -> tuple[Choice, ...]:
    return tuple(Choice(icon, Text(f"emblem.{icon}")) for icon in dict.fromkeys(icons))
