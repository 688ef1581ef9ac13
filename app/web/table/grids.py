"""The campaign tables as grids."""

from dataclasses import dataclass

from app.rules.game import Game
from app.rules.tables import ChoiceColumn, Column, NumberColumn, Row, TableKind
from app.world.campaign import Campaign


@dataclass(frozen=True)
class Grid:
    kind: TableKind
    rows: list[Row]
    edited: bool


def of(game: Game, campaign: Campaign) -> list[Grid]:
    return [
        Grid(kind, list(kind.rows(campaign).values()), bool(kind.edits(campaign)))
        for kind in game.tables
    ]


def widget(column: Column) -> str:
    if isinstance(column, NumberColumn):
        return "number"
    return "choice" if isinstance(column, ChoiceColumn) else "words"
