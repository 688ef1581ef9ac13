"""Adding a row to one of a sheet's lists, and deleting one. `character.edit` sets its cells."""

from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.blueprint.fields import SheetField
from app.games.libre.blueprint.parts import is_for
from app.games.libre.fields.values import check_row
from app.games.libre.sheet import MOST_ROWS, ListRow, sheet_of, with_sheet
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.entity import Id
from app.world.line import GM, Line, Style
from app.world.refusal import Conflict, Invalid, Missing
from app.world.text import Text, Words


class ListCommand(Command):
    access = Access.OWNER
    open_to_the_shelved = True

    character: Id
    field: Id
    """The name of a field of kind `list`."""

    def subject(self, campaign: Campaign) -> str:
        return self.character

    def _list(self, draft: Draft) -> tuple[SheetField, dict[str, ListRow]]:
        one = draft.character(self.character)
        field = blueprint_of(draft.campaign).lists.get(self.field)
        if field is None or not is_for(field.side, one):
            raise Invalid("invalid.choice", field="field")
        return field, sheet_of(one).lists.get(field.name, {})

    def _save(self, draft: Draft, rows: dict[str, ListRow], told: str, label: Words) -> None:
        one = draft.character(self.character)
        sheet, audience = sheet_of(one), None if one.is_hero else (GM, draft.seat.id)
        draft.put(with_sheet(one, sheet.but(lists=sheet.lists | {self.field: rows})))
        draft.say(Line(Text(told, name=one.named, label=label), Style.QUIET, audience=audience))


class AddRow(ListCommand):
    """Adds a row at the end of a list.

    `character.edit` sets one of its cells, as `sheet.lists.FIELD.ROW.numbers.COLUMN` or `.texts.`.
    """

    type = "libre.add-row"

    values: ListRow = ListRow()
    """A column that is left out has its `start`."""

    def run(self, draft: Draft) -> None:
        field, rows = self._list(draft)
        if len(rows) >= MOST_ROWS:
            raise Conflict("libre.list-full", most=MOST_ROWS)
        check_row(field, self.values, "values")
        added = {_id_after(max(rows, default=""), draft.new_id()): self.values.completed(field)}
        label = blueprint_of(draft.campaign).words(field.label)
        self._save(draft, rows | added, "libre.row-added", label)


class DeleteRow(ListCommand):
    """Deletes a row of a list."""

    type = "libre.delete-row"

    row: Id
    """Its key in `sheet.lists.FIELD`."""

    def run(self, draft: Draft) -> None:
        field, rows = self._list(draft)
        if self.row not in rows:
            raise Missing("not-found", field="row")
        label = rows[self.row].called(blueprint_of(draft.campaign), field)
        left = {id: row for id, row in rows.items() if id != self.row}
        self._save(draft, left, "libre.row-deleted", label)


def _id_after(last: str, new: str) -> str:
    """Rows that came from a file or another campaign may sort after the ids of this one."""
    return new if new > last else f"{last.partition('-')[0][:24]}-{new}"
