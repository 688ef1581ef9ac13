"""Campaign tables: rows that a game reads, and that the GM can edit.

A campaign stores only how it differs from the defaults, so a cell that nobody has touched is
still read in each person's own language.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from app.dice.die import Die, numbered
from app.rules.draft import Draft
from app.rules.proposal import Choice
from app.rules.rolls.spans import Span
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


@dataclass(frozen=True, slots=True)
class SpanColumn(_Column):
    """The numbers for which a row applies, written as a `Span`."""

    default: str = ""


Column = WordsColumn | NumberColumn | ChoiceColumn | SpanColumn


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

    def span(self, column: str) -> Span:
        span = Span.read(str(self.cells[column]))
        if span is None:
            raise TypeError(f"{column} is not a column of spans")
        return span


@dataclass(frozen=True)
class TableKind:
    """An import gives every row a new id, so rules find a row by its cells."""

    id: str
    title: Words
    columns: tuple[Column, ...]
    """The first one names the row."""
    defaults: tuple[Row, ...] = ()
    """A table that has some cannot be left empty."""
    hint: Text | None = None
    rule: str = ""
    ours: bool = False
    """The book lacks this table: its default rows are our own."""
    rolled: bool = False
    """The GM can roll on it at any time. Its first column is a span, and its second the result."""

    def name_of(self, row: Row) -> Words:
        first = self.columns[0]
        return shown(first, row.cells[first.id])

    def rows(self, campaign: Campaign) -> dict[str, Row]:
        """The default rows that are left, then the campaign's own. Spans are in their order."""
        return campaign.remembered((TableKind, self.id), lambda: self._rows(self.edits(campaign)))

    def row_for(self, campaign: Campaign, n: int) -> Row:
        """The first row whose span holds the number, or else the nearest."""
        key = self.columns[0].id
        return min(self.rows(campaign).values(), key=lambda row: row.span(key).distance(n))

    def rows_with(self, campaign: Campaign, **cells: Cell) -> list[Row]:
        rows = self.rows(campaign).values()
        return [row for row in rows if all(row.cells[key] == cells[key] for key in cells)]

    def die(self, campaign: Campaign) -> Die[int]:
        """With as many faces as the spans name."""
        return numbered(max((1, *(span.last for span in self.spans(campaign)))))

    def spans(self, campaign: Campaign) -> list[Span]:
        first, rows = self.columns[0], self.rows(campaign).values()
        return [row.span(first.id) for row in rows] if isinstance(first, SpanColumn) else []

    def is_ours(self, campaign: Campaign, row: Row | None = None) -> bool:
        """Whether that row, or any row, still has a cell of our making."""
        edits, ids = self.edits(campaign), [row.id] if row else self.rows(campaign)
        written = (edits.get(own.id, {}) for own in self.defaults if own.id in ids)
        needed = {column.id for column in self.columns[1:]}
        return self.ours and any(not isinstance(w, dict) or needed - w.keys() for w in written)

    def cited(self, campaign: Campaign, row: Row | None = None) -> Text:
        """Its title, for wherever it is used. What we made up is never passed off as the book's."""
        key = "grid.cited.ours" if self.is_ours(campaign, row) else "grid.cited"
        return Text(key, table=self.title)

    def edits(self, campaign: Campaign) -> Json:
        """By row: the cells that the GM has written, or False for a default row that is gone."""
        stored = campaign.setup.tables.get(self.id)
        return stored if isinstance(stored, dict) else {}

    def store(self, draft: Draft, edits: Json) -> None:
        setup = draft.campaign.setup
        others = {id: table for id, table in setup.tables.items() if id != self.id}
        draft.put(setup.but(tables={**others, self.id: edits} if edits else others))

    def _rows(self, edits: Json) -> dict[str, Row]:
        defaults, rows = {row.id: row.cells for row in self.defaults}, []
        for id in (*defaults, *sorted(edits.keys() - defaults.keys())):
            if isinstance(edited := edits.get(id, {}), dict):
                own = {key: cell for key, cell in edited.items() if isinstance(cell, int | str)}
                given: dict[str, Cell] = {**defaults.get(id, {}), **own}
                rows.append(Row(id, {c.id: given.get(c.id, c.default) for c in self.columns}))
        if isinstance(first := self.columns[0], SpanColumn):
            rows.sort(key=lambda row: row.span(first.id).low)
        return {row.id: row for row in rows}


def shown(column: Column, cell: Cell) -> Words:
    choices = column.choices if isinstance(column, ChoiceColumn) else ()
    plain = str(cell) if isinstance(cell, int) else cell
    return next((choice.label for choice in choices if choice.value == cell), plain)
