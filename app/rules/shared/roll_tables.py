"""The GM's own roll tables, edited and imported like those of the game."""

from app.rules.draft import Draft
from app.rules.game import Game, game_of
from app.rules.rolls.expressions import parsed_dice
from app.rules.tables import SpanColumn, TableKind, WordsColumn
from app.world.campaign import Campaign
from app.world.entity import Json
from app.world.roll_table import RollTable
from app.world.text import Text

ROLL = SpanColumn("roll", Text("grid.column.roll"))
RESULT = WordsColumn("result", Text("grid.column.result"), longest=1000)


class OwnTable(TableKind):
    @staticmethod
    def of(table: RollTable) -> "OwnTable":
        return OwnTable(table.id, table.name, (ROLL, RESULT), rolled=True)

    def edits(self, campaign: Campaign) -> Json:
        return campaign.roll_tables[self.id].rows

    def store(self, draft: Draft, edits: Json) -> None:
        draft.put(draft.campaign.roll_tables[self.id].but(rows=edits))


def with_dice(draft: Draft, table: RollTable, expr: str) -> RollTable:
    """Raises `Invalid` for dice that cannot be rolled."""
    if expr:
        parsed_dice(expr, "expr", game_of(draft).dice.vocabulary(draft.campaign))
    return table.but(expr=expr)


def dice_of(campaign: Campaign, kind: TableKind) -> str:
    """As the GM wrote them. Without any, a table has one die."""
    own = campaign.roll_tables.get(kind.id)
    return own.expr if own else ""


def tables_of(game: Game, campaign: Campaign) -> dict[str, TableKind]:
    own = map(OwnTable.of, campaign.roll_tables.values())
    return {kind.id: kind for kind in (*game.book.tables, *own)}
