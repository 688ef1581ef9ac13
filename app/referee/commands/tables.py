"""Editing a campaign table."""

from functools import cache
from typing import Annotated, Any

from pydantic import Field, JsonValue, StringConstraints, TypeAdapter, ValidationError

from app.referee.validation import explain
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.spans import Span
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
from app.world.entity import Id, Json
from app.world.refusal import Conflict, Invalid, Missing
from app.world.text import Param, Text


class _OnTable(Command):
    table: Id

    def _kind(self, draft: Draft) -> TableKind:
        for kind in draft.game.tables:
            if kind.id == self.table:
                return kind
        raise Invalid("invalid.choice", field="table")


class AddRow(_OnTable):
    """A cell that is left out takes its column's default."""

    type = "table.add-row"

    cells: Json

    def run(self, draft: Draft) -> None:
        kind = self._kind(draft)
        if unknown := self.cells.keys() - {column.id for column in kind.columns}:
            raise Invalid("invalid.unknown-field", field=f"cells.{min(unknown)}")
        if len(kind.rows(draft.campaign)) >= MAX_ROWS:
            raise Conflict("table-full", limit=MAX_ROWS)
        cells = {
            c.id: read_cell(c, self.cells.get(c.id, c.default), f"cells.{c.id}")
            for c in kind.columns
        }
        row = Row(draft.new_id(), cells)
        kind.store(draft, {**kind.edits(draft.campaign), row.id: {**cells}})
        _tell(draft, kind, "grid.added", row=kind.name_of(row))


class EditCell(_OnTable):
    """A stale `expected` is refused."""

    type = "table.edit-cell"

    row: Id
    column: Id
    value: JsonValue
    expected: JsonValue = None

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


class RemoveRow(_OnTable):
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


class ResetTable(_OnTable):
    type = "table.reset"

    def run(self, draft: Draft) -> None:
        kind = self._kind(draft)
        kind.store(draft, {})
        _tell(draft, kind, "grid.was-reset")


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
    try:
        return _reader(column).validate_python(given)
    except ValidationError as error:
        raise explain(error.errors()[0], field) from None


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


def _find_row(draft: Draft, kind: TableKind, id: str) -> Row:
    if row := kind.rows(draft.campaign).get(id):
        return row
    raise Missing("not-found")


def _tell(draft: Draft, kind: TableKind, key: str, **params: Param) -> None:
    draft.note(Text(key, table=kind.title, **params), rule=kind.rule, icon="book", secret=True)


COMMANDS = (AddRow, EditCell, RemoveRow, ResetTable)
