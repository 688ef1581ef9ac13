"""A table that is rolled on, as a spreadsheet."""

from app.referee.view import View
from app.rules.tables import TableKind
from app.web.language import Language
from app.web.spreadsheets.tables import Rows


def table_listing(
    view: View, say: Language, kind: TableKind | None, name: str, untitled: str
) -> Rows:
    return Rows(view, say, kind, name or untitled)
