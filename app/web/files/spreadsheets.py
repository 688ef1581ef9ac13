"""Importing a spreadsheet, and downloading one."""

from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from app.formats.spreadsheets.files.worksheets import Worksheet, write_csv
from app.formats.spreadsheets.listing import Listing
from app.formats.spreadsheets.reading import Reading, read
from app.formats.spreadsheets.subjects import Subject, listing_of
from app.formats.spreadsheets.tables import Rows
from app.live.room import Room
from app.web.http.access import gm_asking
from app.web.http.site import language_of
from app.world import limits
from app.world.seats.seat import Seat

router = APIRouter()

PREVIEWED_ROWS = 8


class SpreadsheetReply(BaseModel):
    """`rows` are the first few, as they were understood. `seq` is null for a preview."""

    seq: int | None = None
    count: int
    replaced: int
    summary: str
    columns: list[str]
    rows: list[list[str]]
    warnings: list[str]


async def take_in(
    room: Room, seat: Seat, sheets: list[Worksheet], listing: Listing, preview: bool
) -> SpreadsheetReply:
    reading = await room.read(lambda: read(sheets, listing))
    reply = await room.read(lambda: _reply(reading, listing))
    if not preview:
        command = await room.read(lambda: listing.command(reading.imported))
        reply.seq = await room.submit(seat, command, None, listing.say)
    return reply


def _reply(reading: Reading, listing: Listing) -> SpreadsheetReply:
    imported, say = reading.imported, listing.say
    shown = listing.headings.columns if isinstance(listing, Rows) else reading.columns.values()
    columns, *rows = listing.written([each.body for each in imported[:PREVIEWED_ROWS]], shown)
    return SpreadsheetReply(
        count=len(imported),
        replaced=sum(bool(row.replaces) for row in imported),
        summary=say(listing.summary(imported)),
        columns=columns,
        rows=rows,
        warnings=[say(each) for each in (*reading.warnings, *listing.warnings(imported))],
    )


@router.get("/spreadsheets/{kind}", response_class=Response)
async def download(
    request: Request, kind: Subject, table: str = "", template: bool = False
) -> Response:
    """CSV, as the reader's spreadsheet expects it. A `template` has a few examples instead."""
    room, seat = await gm_asking(request, limits.FILES)
    say = language_of(request)
    listing = await room.read(lambda: listing_of(room.now.seen_by(seat), say, kind, table))

    def written() -> bytes:
        rows = listing.written(listing.examples() if template else listing.bodies())
        return write_csv(rows, ";" if say.decimal_mark == "," else ",")

    name = quote(f"{listing.title}.csv", safe="")
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{name}"}
    return Response(await room.read(written), headers=headers, media_type="text/csv")
