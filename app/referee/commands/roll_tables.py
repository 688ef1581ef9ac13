"""The GM's own roll tables, and rolling on those or on a rule table."""

from typing import Annotated

from pydantic import Field

from app.dice.rolling import roll
from app.referee.commands.bin import move_to_bin
from app.referee.commands.chat.chat_dice import outcome_of, rolls_in_result
from app.referee.commands.tables import OnTable, replace_rows
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.rolls import expressions
from app.rules.rolls.expressions import explained
from app.rules.rolls.row_odds import thrown_for
from app.rules.shared.roll_tables import OwnTable, dice_of, with_dice
from app.rules.shared.typed_dice import rolled
from app.rules.tables import MAX_ROWS, shown
from app.world.entity import Id, Json, Label, Title
from app.world.journal.entry import Kind
from app.world.line import GM, Line, Style
from app.world.refusal import Conflict, Invalid
from app.world.roll_table import RollTable
from app.world.text import Text


class CreateTable(Command):
    """Makes a roll table, whose columns are `roll` and `result`."""

    type = "table.create"

    name: Title
    expr: Label = ""
    """Its dice."""
    rows: Annotated[tuple[Json, ...], Field(max_length=MAX_ROWS)] = ()

    def run(self, draft: Draft) -> None:
        table = draft.put(with_dice(draft, RollTable(id=draft.new_id(), name=self.name), self.expr))
        replace_rows(draft, OwnTable.of(table), self.rows)
        draft.note(Text("prepare.prepared", name=table.name), icon="book", secret=True)


class EditTable(Command):
    """Changes a roll table's name or its dice."""

    type = "table.edit"

    table: Id
    name: Title | None = None
    expr: Label | None = None

    def run(self, draft: Draft) -> None:
        table = draft.find(draft.campaign.roll_tables, self.table)
        table = table if self.expr is None else with_dice(draft, table, self.expr)
        table = draft.put(table.but(name=self.name or table.name))
        draft.say(Line(Text("prepare.edited", name=table.name), Style.QUIET, audience=(GM,)))


class DeleteTable(Command):
    """Deletes a roll table."""

    type = "table.delete"

    table: Id

    def run(self, draft: Draft) -> None:
        table = draft.find(draft.campaign.roll_tables, self.table)
        move_to_bin(draft, table.name, table)
        draft.note(Text("prepare.deleted", name=table.name), icon="trash", secret=True)


class RollOnTable(OnTable):
    """Rolls on a table. A total that no row names takes the nearest row."""

    type = "table.roll"
    kind = Kind.ROLL

    secret: bool = False
    """Only the GM reads the result."""

    def run(self, draft: Draft) -> None:
        kind, campaign = self._kind(draft), draft.campaign
        if not kind.rolled:
            raise Invalid("invalid.choice", field="table")
        if not kind.rows(campaign):
            raise Conflict("table-empty")
        dice = thrown_for(dice_of(campaign, kind), kind.spans(campaign))
        result, thrown = rolled(draft, dice, "table")
        row, column = kind.row_for(campaign, result.total), kind.columns[1]
        title = Text("grid.rolls", seat=draft.seat.name, table=kind.cited(campaign, row))
        draft.audience = (GM,) if self.secret else None
        draft.say(Line(title, Style.TITLE, rule=kind.rule))
        draft.say(thrown)
        words = shown(column, row.cells[column.id])
        words = _with_totals(draft, words) if isinstance(words, str) else words
        draft.say(Line(Text("grid.rolled", result=words), Style.VERDICT))


def _with_totals(draft: Draft, words: str) -> str:
    """Rolls the `[[dice]]` of a result, and puts each total in their place."""
    pieces, done = [], 0
    for typed, node in rolls_in_result(words, game_of(draft).dice.vocabulary(draft.campaign)):
        if node is not None:
            with explained("table"):
                line = expressions.shown(node, roll(node, draft.chance))
            draft.say(line)
            pieces += [words[done : typed.start - 2], outcome_of(line)]
            done = typed.end + 2
    return "".join([*pieces, words[done:]])


COMMANDS = (CreateTable, EditTable, DeleteTable, RollOnTable)
