"""Campaign tables: rows that a game reads, and that the GM can edit.

A campaign stores only how it differs from the defaults, so a cell that nobody has touched is
still read in each person's own language.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from app.rules.draft import Draft
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.entity import Json
from app.world.text import Text, Words

Cell = int | Words
MAX_ROWS = 200


@dataclass(frozen=True, slots=True)
class _Column:
    id: str
    label: Text


@dataclass(frozen=True, slots=True)
class WordsColumn(_Column):
    default: str = ""
    longest: int = 80
    required: bool = True


@dataclass(frozen=True, slots=True)
class NumberColumn(_Column):
    default: int = 0
    least: int = 0
    most: int = 99


@dataclass(frozen=True, slots=True)
class ChoiceColumn(_Column):
    default: str
    choices: tuple[Choice, ...]


Column = WordsColumn | NumberColumn | ChoiceColumn


@dataclass(frozen=True, slots=True)
class Row:
    id: str
    cells: Mapping[str, Cell]

    def number(self, column: str) -> int:
        cell = self.cells[column]
        if not isinstance(cell, int):
            raise TypeError(f"{column} is not a column of numbers")
        return cell

    def words(self, column: str) -> Words:
        cell = self.cells[column]
        return str(cell) if isinstance(cell, int) else cell


@dataclass(frozen=True, slots=True)
class TableKind:
    id: str
    title: Text
    columns: tuple[Column, ...]
    """The first one names the row."""
    defaults: tuple[Row, ...] = ()
    hint: Text | None = None
    rule: str = ""
    ours: bool = False
    """The book lacks this table: its default rows are our own."""

    def name_of(self, row: Row) -> Words:
        return row.words(self.columns[0].id)

    def rows(self, campaign: Campaign) -> dict[str, Row]:
        """The default rows that are left, then the campaign's own, oldest first."""
        edits, defaults = self.edits(campaign), {row.id: row.cells for row in self.defaults}
        rows = {}
        for id in (*defaults, *sorted(edits.keys() - defaults.keys())):
            if isinstance(edited := edits.get(id, {}), dict):
                own = {key: cell for key, cell in edited.items() if isinstance(cell, int | str)}
                given: dict[str, Cell] = {**defaults.get(id, {}), **own}
                rows[id] = Row(id, {c.id: given.get(c.id, c.default) for c in self.columns})
        return rows

    def edits(self, campaign: Campaign) -> Json:
        """By row: the cells that the GM has written, or False for a default row that is gone."""
        stored = campaign.setup.tables.get(self.id)
        return stored if isinstance(stored, dict) else {}

    def store(self, draft: Draft, edits: Json) -> None:
        setup = draft.campaign.setup
        others = {id: table for id, table in setup.tables.items() if id != self.id}
        draft.put(setup.but(tables={**others, self.id: edits} if edits else others))
