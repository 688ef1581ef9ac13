"""The damage table as the panel shows it, with the last cell lit and the next band picked out."""

from dataclasses import dataclass

from app.games.xhoromag.combat.assault import offensive_advantage
from app.games.xhoromag.combat.damage_table import Band, DamageTable
from app.games.xhoromag.combat.melee import Melee
from app.games.xhoromag.reading import LastCell
from app.world.text import Text

BANDS_BESIDE_THE_FIGHT = 3


@dataclass(frozen=True, slots=True)
class BandView:
    band: Band
    is_next: bool
    """The next assault will be read from it."""
    lit: int | None
    """The number that the last assault drew, if it was read from this band."""


@dataclass(frozen=True, slots=True)
class TableView:
    cited: Text
    is_one_sided: bool
    bands: list[BandView]
    nearest_bands: list[BandView]


def table_view(table: DamageTable, melee: Melee | None, last: LastCell | None) -> TableView:
    coming = table.band(offensive_advantage(melee)) if melee and not melee.outcome else None
    read = table.band(last.advantage) if melee and last else None
    bands = [
        BandView(band, band is coming, last.number if last and band is read else None)
        for band in table.bands
    ]
    return TableView(table.cited, table.is_one_sided, bands, _nearest(bands))


def _nearest(bands: list[BandView]) -> list[BandView]:
    """Always as many, so that the buttons below stay under the thumb."""
    wanted = [index for index, band in enumerate(bands) if band.is_next or band.lit is not None]

    def distance(index: int) -> int:
        return min((abs(index - other) for other in wanted), default=0)

    indexes = sorted(range(len(bands)), key=distance)[:BANDS_BESIDE_THE_FIGHT]
    return [bands[index] for index in sorted(indexes)]
