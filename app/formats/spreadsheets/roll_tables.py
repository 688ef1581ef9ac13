"""A roll table as a spreadsheet, or as a pasted text. The heading of its rolls is its dice."""

import re
from collections.abc import Iterable, Iterator
from math import inf

from app.formats.spreadsheets.columns import Column
from app.formats.spreadsheets.files.worksheets import Worksheet
from app.formats.spreadsheets.listing import EXAMPLES, ImportedRow, Values
from app.formats.spreadsheets.pasted.arrangement import Arrangement
from app.formats.spreadsheets.pasted.captions import dice_in, read_caption
from app.formats.spreadsheets.pasted.finding import arrangements_in
from app.formats.spreadsheets.tables import Rows
from app.i18n.language import Language
from app.referee.commands.roll_tables import CreateTable
from app.referee.commands.tables import ReplaceRows
from app.referee.row_warnings import flaws, unrolled
from app.referee.view.seat_view import View
from app.rules.command import Command
from app.rules.rolls.row_odds import likely_dice, one_die, weights_of
from app.rules.rolls.spans import Span
from app.rules.shared.roll_tables import RESULT, ROLL, OwnTable
from app.rules.tables import TableKind
from app.world.entity import Json
from app.world.refusal import Invalid
from app.world.roll_table import RollTable
from app.world.text import Text

MOST_CITED = 12


class RollRows(Rows):
    def __init__(self, view: View, say: Language, table: RollTable, is_named: bool) -> None:
        """A `table` without an id does not exist yet. Unless it `is_named`, a title renames it."""
        super().__init__(view, say, OwnTable.of(table))
        self.table, self._is_named = table, is_named
        self._names = view.game.dice.vocabulary(view.campaign)
        self._remarks: list[Text] = []
        self._numbers: list[int] = []

    @property
    def title(self) -> str:
        return self.table.name

    def locate(self, worksheets: list[Worksheet]) -> tuple[Worksheet, int, dict[int, Column]]:
        found, *others = arrangements_in(worksheets, self._names)
        caption = read_caption(found.above, self._names)
        named = dice_in(found.roll_heading, found.heading_row, self._names) or caption.dice
        title = self.title if self._is_named else caption.title or self.title
        self.table = self.table.but(name=title, expr=self._dice(found, named))
        if others:
            ignored = tuple(other.worksheet.name for other in others)
            self._remark("spreadsheet.one-sheet", sheet=found.worksheet.name, others=ignored)
        for key, lines in (("pasted.left-out", caption.left_out), ("pasted.joined", found.joined)):
            if lines:
                cited = (*map(str, lines[:MOST_CITED]), *(["…"] if lines[MOST_CITED:] else []))
                self._remark(key, n=len(lines), lines=cited)
        if found.may_be_numbered:
            self._remark("pasted.quantities")
        roll, result = self.headings.columns
        columns = {} if found.roll is None else {found.roll: roll}
        return found.worksheet, found.heading_row, columns | {found.result: result}

    def bodies(self) -> list[Json]:
        return super().bodies() if self.table.id else []

    def examples(self) -> list[Json]:
        return [{ROLL.id: f"{2 * n + 1}–{2 * n + 2}", RESULT.id: "…"} for n in range(EXAMPLES)]

    def written(self, bodies: list[Json], only: Iterable[Column] = ()) -> Iterator[list[str]]:
        """The heading names the dice, unless it is one die and the rows begin at 1."""
        (roll, *others), *rows = super().written(bodies, only)
        spans = self._spans or [span for row in rows if (span := Span.read(row[0]))]
        plain = roll if not spans or min(span.low for span in spans) == 1 else one_die(spans)
        yield from ([self.table.expr or plain, *others], *rows)

    def parse_row(self, values: Values) -> ImportedRow:
        """Rows without numbers take the totals of the dice in turn."""
        roll, place = self.headings.columns[0], len(self._spans)
        number = self._numbers[place] if self._numbers else place + 1
        return super().parse_row({roll: number, **values})

    def summary(self, imported: list[ImportedRow]) -> Text:
        new = Text("spreadsheet.table.new", table=self.title, n=len(imported))
        table = super().summary(imported) if self.table.id else new
        return Text("pasted.summary", table=table, dice=self.table.expr or one_die(self._spans))

    def warnings(self, imported: list[ImportedRow]) -> list[Text]:
        totals = weights_of(self.table.expr, self._spans, self._names)
        results = (str(row.body[RESULT.id]) for row in imported)
        return [*self._remarks, *flaws(self._spans, totals), *unrolled(results, self._names)]

    def command(self, imported: list[ImportedRow]) -> Command:
        rows, table = tuple(row.body for row in imported), self.table
        if table.id:
            return ReplaceRows(table=table.id, rows=rows, expr=table.expr)
        return CreateTable(name=table.name, rows=rows, expr=table.expr)

    def _dice(self, found: Arrangement, named: str) -> str:
        """Those that the file names, or else the table's own, or else those that its rows fit."""
        spans, dice = found.spans, named or self.table.expr
        if found.roll is None:
            return self._dice_for_a_list(len(found.body), named)
        if not spans:
            return dice
        least, most = min(span.low for span in spans), max(span.last for span in spans)
        if least == 0 and re.fullmatch(rf"1?d{most + 1}", dice.lower().replace("%", "100")):
            return f"d{most + 1}-1"  # The die is marked from 0.
        if dice or least == 1:
            return dice
        dice = "" if least == -inf else likely_dice(spans)
        self._remark("pasted.no-dice", first=str(min(spans, key=lambda span: span.low)))
        return dice

    def _dice_for_a_list(self, length: int, named: str) -> str:
        dice = named or self.table.expr
        totals = list(weights_of(dice, [], self._names)) if dice else []
        if len(totals) == length:
            self._numbers = totals
            return dice
        if named:
            raise Invalid("pasted.count", dice=named, n=length)
        return ""

    def _remark(self, key: str, **params: str | int | tuple[str, ...]) -> None:
        self._remarks.append(Text(key, **params))


def table_listing(
    view: View, say: Language, kind: TableKind | None, name: str, untitled: str
) -> Rows:
    """Without a `kind`, it is a roll table that does not exist yet."""
    if kind is None:
        return RollRows(view, say, RollTable(id="", name=name or untitled), is_named=bool(name))
    own = view.campaign.roll_tables.get(kind.id)
    return RollRows(view, say, own, is_named=True) if own else Rows(view, say, kind)
