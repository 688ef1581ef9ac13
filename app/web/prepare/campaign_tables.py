"""The campaign's tables, as the GM edits them."""

from dataclasses import dataclass
from fractions import Fraction

from app.cached import cached_property
from app.dice.spelling import Vocabulary
from app.referee.row_warnings import flaws, unrolled
from app.referee.view.seat_view import View
from app.rules.game import Game
from app.rules.rolls.row_odds import chances, weights_of
from app.rules.shared.roll_tables import RESULT, dice_of, tables_of
from app.rules.tables import ChoiceColumn, Column, NumberColumn, Row, SpanColumn, TableKind
from app.world.campaign import Campaign
from app.world.roll_table import RollTable
from app.world.text import Text

PAGE = 30


@dataclass(frozen=True)
class CampaignTable:
    kind: TableKind
    _campaign: Campaign
    _game: Game

    @property
    def rows(self) -> list[Row]:
        return list(self.kind.rows(self._campaign).values())

    @property
    def own(self) -> RollTable | None:
        return self._campaign.roll_tables.get(self.kind.id)

    @property
    def is_edited(self) -> bool:
        return not self.own and bool(self.kind.edits(self._campaign))

    @property
    def is_ours(self) -> bool:
        return self.kind.is_ours(self._campaign)

    @property
    def chances(self) -> list[Fraction]:
        """Of each row. None for a table that is only looked up."""
        return chances(self.kind.spans(self._campaign), self._weights) if self._weights else []

    @property
    def warnings(self) -> list[Text]:
        results = [str(row.cells[RESULT.id]) for row in self.rows] if self.own else []
        spans = self.kind.spans(self._campaign)
        return [*flaws(spans, self._weights), *unrolled(results, self._names)]

    @cached_property
    def _weights(self) -> dict[int, int]:
        dice, spans = dice_of(self._campaign, self.kind), self.kind.spans(self._campaign)
        return weights_of(dice, spans, self._names) if self.kind.rolled and spans else {}

    @property
    def _names(self) -> Vocabulary:
        return self._game.dice.vocabulary(self._campaign)


def of(view: View) -> dict[str, CampaignTable]:
    kinds = tables_of(view.game, view.campaign)
    return {id: CampaignTable(kind, view.campaign, view.game) for id, kind in kinds.items()}


def widget(column: Column) -> str:
    widgets = {NumberColumn: "number", ChoiceColumn: "choice", SpanColumn: "span"}
    return next((name for kind, name in widgets.items() if isinstance(column, kind)), "words")
