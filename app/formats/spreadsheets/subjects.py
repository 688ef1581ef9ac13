"""Which part of a campaign a spreadsheet is about."""

from typing import Literal

from app.formats.spreadsheets.bestiary import Bestiary
from app.formats.spreadsheets.cards import Cards
from app.formats.spreadsheets.listing import Listing
from app.formats.spreadsheets.roll_tables import table_listing
from app.i18n.language import Language
from app.referee.view.seat_view import View
from app.rules.shared.roll_tables import tables_of
from app.world.refusal import Missing

Subject = Literal["cards", "bestiary", "table"]


def listing_of(
    seen: View, say: Language, kind: Subject, table: str = "", name: str = "", untitled: str = ""
) -> Listing:
    if kind != "table":
        return Cards(seen, say) if kind == "cards" else Bestiary(seen, say)
    found = tables_of(seen.game, seen.campaign).get(table)
    if table and found is None:
        raise Missing("not-found", field="table")
    return table_listing(seen, say, found, name, untitled or say.translate("spreadsheet.table"))
