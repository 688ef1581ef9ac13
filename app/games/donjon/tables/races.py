"""A race can adjust the characteristics of a new hero."""

from app.games.donjon.tables.columns import AMOUNT, CHARACTERISTIC, heading, table
from app.rules.tables import Row, WordsColumn
from app.world.campaign import Campaign

RACES = table(
    "races",
    "donjon.optional-tables",
    (WordsColumn("race", heading("race")), CHARACTERISTIC, AMOUNT),
)


def race_adjustments(campaign: Campaign, race: str) -> list[Row]:
    """« Les races ». There are none until the GM writes some."""
    return RACES.rows_with(campaign, race=race)


def races(campaign: Campaign) -> list[str]:
    return list(dict.fromkeys(str(row.cells["race"]) for row in RACES.rows(campaign).values()))
