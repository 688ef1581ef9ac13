"""Editing the rows of a rule table or of a roll table."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any

from pydantic import Field, JsonValue, StringConstraints, TypeAdapter

from app.referee.validation import read
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.rolls.row_odds import weights_of
from app.rules.rolls.spans import Span
from app.rules.shared.roll_tables import dice_of, tables_of, with_dice
from app.rules.tables import (
    MAX_ROWS,
    Cell,
    ChoiceColumn,
    Column,
    NumberColumn,
    Row,
    SpanColumn,
    TableKind,
    WordsColumn,
    shown,
)
from app.world.entity import Id, Json, Label
from app.world.refusal import Conflict, Invalid, Missing
from app.world.text import Param, Text


class OnTable(Command):
    table: Id

    def _kind(self, draft: Draft) -> TableKind:
        if kind := tables_of(game_of(draft), draft.campaign).get(self.table):
            return kind
        raise Invalid("invalid.choice", field="table")


class AddRow(OnTable):
    """Adds a row to a table."""

    type = "table.add-row"

    cells: Json
    """Maps columns to values. Those left out take their defaults, and a roll takes the next number.
    """

    def run(self, draft: Draft) -> None:
        kind, campaign = self._kind(draft), draft.campaign
        first, rows = kind.columns[0], kind.rows(campaign)
        if len(rows) >= MAX_ROWS:
            raise Conflict("table-full", limit=MAX_ROWS)
        given = self.cells
        if isinstance(first, SpanColumn) and not given.get(first.id):
            given = {**given, first.id: _next_roll(draft, kind)}
        cells = read_row(kind, given, "cells")
        row = Row(draft.new_id(), cells)
        kind.store(draft, {**kind.edits(campaign), row.id: {**cells}})
        _tell(draft, kind, "grid.added", row=kind.name_of(row))


class ReplaceRows(OnTable):
    """Replaces every row of a table, as an import does."""

    type = "table.replace"

    rows: Annotated[tuple[Json, ...], Field(min_length=1, max_length=MAX_ROWS)]
    expr: Label | None = None
    """A roll table's new dice."""

    def run(self, draft: Draft) -> None:
        kind = self._kind(draft)
        if self.expr is not None:
            if kind.id not in draft.campaign.roll_tables:
                raise Invalid("invalid.unknown-field", field="expr")
            draft.put(with_dice(draft, draft.campaign.roll_tables[kind.id], self.expr))
        replace_rows(draft, kind, self.rows)
        _tell(draft, kind, "grid.replaced", n=len(self.rows))


class EditCell(OnTable):
    """Sets one cell of a table."""

    type = "table.edit-cell"

    row: Id
    column: Id
    value: JsonValue
    expected: JsonValue = None
    """As in `character.edit`."""

    def run(self, draft: Draft) -> None:
        kind = self._kind(draft)
        row = _find_row(draft, kind, self.row)
        column = next((each for each in kind.columns if each.id == self.column), None)
        if column is None:
            raise Invalid("invalid.choice", field="column")
        was, now = row.cells[column.id], read_cell(column, self.value, "value")
        if was != now and self._is_stale(column, was):
            raise Conflict("stale-edit", field="value", value=was)
        edits = kind.edits(draft.campaign)
        written = edits.get(row.id)
        cells = {**(written if isinstance(written, dict) else {}), column.id: now}
        kind.store(draft, {**edits, row.id: cells})
        value = shown(column, now)
        _tell(draft, kind, "grid.edited", row=kind.name_of(row), column=column.label, value=value)

    def _is_stale(self, column: Column, was: Cell) -> bool:
        # Words that are still ours were seen in some language, and nobody has written over them.
        if self.expected is None or isinstance(was, Text):
            return False
        try:
            return read_cell(column, self.expected, "expected") != was
        except Invalid:
            return True


class RemoveRow(OnTable):
    """Removes a row from a table."""

    type = "table.remove-row"

    row: Id

    def run(self, draft: Draft) -> None:
        kind = self._kind(draft)
        row = _find_row(draft, kind, self.row)
        if kind.defaults and len(kind.rows(draft.campaign)) == 1:
            raise Conflict("table-last-row")
        edits = {id: cells for id, cells in kind.edits(draft.campaign).items() if id != row.id}
        if any(default.id == row.id for default in kind.defaults):
            edits[row.id] = False
        kind.store(draft, edits)
        _tell(draft, kind, "grid.removed", row=kind.name_of(row))


class ResetTable(OnTable):
    """Brings back a table's default rows, and drops the others."""

    type = "table.reset"

    def run(self, draft: Draft) -> None:
        kind = self._kind(draft)
        kind.store(draft, {})
        _tell(draft, kind, "grid.was-reset")


def replace_rows(draft: Draft, kind: TableKind, rows: Iterable[Json]) -> None:
    edits: Json = {default.id: False for default in kind.defaults}
    for index, cells in enumerate(rows):
        edits[draft.new_id()] = {**read_row(kind, cells, f"rows.{index}")}
    kind.store(draft, edits)


def read_row(kind: TableKind, given: Json, field: str) -> dict[str, int | str]:
    if unknown := given.keys() - {column.id for column in kind.columns}:
        raise Invalid("invalid.unknown-field", field=f"{field}.{min(unknown)}")
    return {c.id: read_cell(c, given.get(c.id, c.default), f"{field}.{c.id}") for c in kind.columns}


def read_cell(column: Column, given: JsonValue, field: str) -> int | str:
    """Raises `Invalid`. A number may come as text, as it does from a form."""
    if isinstance(column, ChoiceColumn):
        for choice in column.choices:
            if str(choice.value) == str(given):
                return choice.value
        raise Invalid("invalid.choice", field=field)
    if isinstance(column, SpanColumn):
        if span := Span.read(str(given)):
            return str(span)
        raise Invalid("invalid.span", field=field)
    return read(_reader(column).validate_python, given, field)


@cache
def _reader(column: NumberColumn | WordsColumn) -> TypeAdapter[int | str]:
    kind: Any
    if isinstance(column, NumberColumn):
        kind = Annotated[int, Field(ge=column.least, le=column.most)]
    else:
        lengths = StringConstraints(
            strip_whitespace=True, min_length=int(column.required), max_length=column.longest
        )
        kind = Annotated[str, lengths]
    return TypeAdapter(kind)


def _next_roll(draft: Draft, kind: TableKind) -> int:
    """The first that its dice can give after its last row: on d66, 21 comes after 16."""
    campaign = draft.campaign
    spans, dice = kind.spans(campaign), dice_of(campaign, kind)
    last = max((span.last for span in spans), default=None)
    totals = weights_of(dice, spans, game_of(draft).dice.vocabulary(campaign)) if dice else ()
    return next((n for n in totals if last is None or n > last), (last or 0) + 1)


def _find_row(draft: Draft, kind: TableKind, id: str) -> Row:
    if row := kind.rows(draft.campaign).get(id):
        return row
    raise Missing("not-found")


def _tell(draft: Draft, kind: TableKind, key: str, **params: Param) -> None:
    draft.note(Text(key, table=kind.title, **params), rule=kind.rule, icon="book", secret=True)


COMMANDS = (AddRow, ReplaceRows, EditCell, RemoveRow, ResetTable)
