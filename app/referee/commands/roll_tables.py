"""The GM's own roll tables, and rolling on any table."""

from typing import Annotated

from pydantic import Field

from app.referee.commands.bin import throw_away
from app.referee.commands.tables import OnTable, replace_rows
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.expressions import parsed_dice, rolled
from app.rules.roll_tables import OwnTable
from app.rules.tables import MAX_ROWS, shown
from app.world.entity import Id, Json, Label, Title
from app.world.entry import Kind
from app.world.line import GM, Line, Style
from app.world.refusal import Conflict, Invalid
from app.world.roll_table import RollTable
from app.world.text import Text


class CreateTable(Command):
    type = "table.create"

    name: Title
    expr: Label = ""
    rows: Annotated[tuple[Json, ...], Field(max_length=MAX_ROWS)] = ()

    def run(self, draft: Draft) -> None:
        table = _saved(draft, RollTable(id=draft.new_id(), name=self.name, expr=self.expr))
        replace_rows(draft, OwnTable.of(table), self.rows)
        draft.note(Text("prepare.prepared", name=table.name), icon="book", secret=True)


class EditTable(Command):
    type = "table.edit"

    table: Id
    name: Title | None = None
    expr: Label | None = None

    def run(self, draft: Draft) -> None:
        fields = self.model_dump(include={"name", "expr"}, exclude_none=True)
        table = _saved(draft, draft.find(draft.campaign.roll_tables, self.table).but(**fields))
        draft.say(Line(Text("prepare.edited", name=table.name), Style.QUIET, audience=(GM,)))


class DeleteTable(Command):
    type = "table.delete"

    table: Id

    def run(self, draft: Draft) -> None:
        table = draft.find(draft.campaign.roll_tables, self.table)
        throw_away(draft, table.name, table)
        draft.note(Text("prepare.deleted", name=table.name), icon="trash", secret=True)


class RollOnTable(OnTable):
    """A total that no row names takes the nearest row."""

    type = "table.roll"
    kind = Kind.ROLL

    secret: bool = False

    def run(self, draft: Draft) -> None:
        kind, campaign = self._kind(draft), draft.campaign
        if not kind.rolled:
            raise Invalid("invalid.choice", field="table")
        if not kind.rows(campaign):
            raise Conflict("table-empty")
        own = campaign.roll_tables.get(kind.id)
        dice = own.expr if own and own.expr else kind.die(campaign).name
        result, thrown = rolled(draft, dice, "table")
        row, column = kind.row_for(campaign, result.total), kind.columns[1]
        title = Text("grid.rolls", seat=draft.seat.name, table=kind.cited(campaign, row))
        outcome = Text("grid.rolled", result=shown(column, row.cells[column.id]))
        draft.audience = (GM,) if self.secret else None
        draft.say(Line(title, Style.TITLE, rule=kind.rule))
        draft.say(thrown)
        draft.say(Line(outcome, Style.VERDICT))


def _saved(draft: Draft, table: RollTable) -> RollTable:
    if table.expr:
        parsed_dice(table.expr, "expr", draft.game.vocabulary(draft.campaign))
    return draft.put(table)


COMMANDS = (CreateTable, EditTable, DeleteTable, RollOnTable)
