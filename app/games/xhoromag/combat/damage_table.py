"""The Table des Points de Dommage, which the rules mention and do not print.

A spreadsheet loses the book's colours, so a cell has a sign instead: the enemy loses a positive
number (blue), and the heroine a negative one (grey). The advantages name the rows, because only
rows can be banded in whatever way the real table is.
"""

from dataclasses import dataclass
from math import inf

from app.cached import cached_property
from app.games.xhoromag.destiny.destiny_card import NUMBERS
from app.rules.rolls.spans import Span
from app.rules.tables import NumberColumn, Row, SpanColumn, TableKind
from app.world.campaign import Campaign
from app.world.text import Text

STEPS = 6
"""How many bands of two points our default has on each side of an even fight."""


def _our_cell(step: int, number: int) -> int:
    """Each band is worth one number on the card. An even fight runs from 9 to 2, then −2 to −9."""
    lead = 8 - number + step
    return lead + 1 if lead > 0 else lead - 2


def _our_row(step: int) -> Row:
    near, far = 2 * abs(step) - 1, 2 * abs(step) if abs(step) < STEPS else inf
    span = Span(near, far) if step > 0 else Span(-far, -near) if step else Span(0, 0)
    cells = {f"n{number}": _our_cell(step, number) for number in NUMBERS}
    return Row(f"step{step:+}", {"advantage": str(span), **cells})


@dataclass(frozen=True, slots=True)
class _Cells(NumberColumn):
    required: bool = True
    """An import that lacks a column is refused, rather than filled with zeros."""


DAMAGE_TABLE = TableKind(
    "damage",
    Text("xhoromag.table.short"),
    columns=(
        SpanColumn("advantage", Text("xhoromag.advantage")),
        *(_Cells(f"n{n}", Text("plain", text=n), least=-99, most=99) for n in NUMBERS),
    ),
    defaults=tuple(_our_row(step) for step in range(-STEPS, STEPS + 1)),
    hint=Text("xhoromag.table.hint"),
    rule="xhoromag.damage-table",
    ours=True,
)


@dataclass(frozen=True)
class Band:
    """The sixteen cells of some advantages."""

    label: str
    cells: tuple[int, ...]

    @cached_property
    def span(self) -> Span:
        return Span.read(self.label) or Span(0, 0)


@dataclass(frozen=True, slots=True)
class DamageTable:
    bands: tuple[Band, ...]
    cited: Text

    def band(self, advantage: int) -> Band:
        """Under "Combats", step 3."""
        # Ruling: the nearest band stands in for an advantage that the table leaves out.
        return min(self.bands, key=lambda band: band.span.distance(advantage))

    @property
    def is_one_sided(self) -> bool:
        """As it would be if it had been pasted with its colours and no signs."""
        cells = [cell for band in self.bands for cell in band.cells]
        return not min(cells) < 0 < max(cells)


def table_of(campaign: Campaign) -> DamageTable:
    def read() -> DamageTable:
        bands = (
            Band(str(row.span("advantage")), tuple(row.number(f"n{n}") for n in NUMBERS))
            for row in DAMAGE_TABLE.rows(campaign).values()
        )
        return DamageTable(tuple(bands), DAMAGE_TABLE.cited(campaign))

    return campaign.remembered(DamageTable, read)
