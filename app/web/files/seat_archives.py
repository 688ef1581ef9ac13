"""A seat's own notes and whispers as a zip, for the page and for the API."""

from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from app.formats.archives.seat import read_seat_archive, write_seat_archive
from app.formats.pictures.encoding import WHOLE
from app.live.admin.campaigns import IMPORT_GIGABYTES
from app.live.admin.seat_archives import export_archive, import_archive
from app.live.workers.pool import in_worker
from app.referee.transfer.seat_archive import summary_of
from app.web.files.archives import GIVES_A_ZIP, NoFields
from app.web.files.receiving import takes_a_file, upload
from app.web.http.access import asker
from app.web.http.site import attachment, language_of
from app.world import limits
from app.world.refusal import Forbidden

router = APIRouter()


class BroughtBack(BaseModel):
    """How many the seat did not have."""

    notes: int
    whispers: int
    summary: str


@router.get("/seat/archive", response_class=Response, responses=GIVES_A_ZIP)
async def export_seat(request: Request) -> Response:
    """The caller's notes, with their pictures, and the whispers that it has sent or been sent."""
    room, seat = await asker(request, limits.FILES)
    archive = await export_archive(room, seat, language_of(request))
    for each in archive.pictures:  # Once a download has begun, damage can no longer refuse it.
        await in_worker(partial(room.picture_store.read, each, WHOLE))
    pictures = ((each, {WHOLE: room.picture_store.read(each, WHOLE)}) for each in archive.pictures)
    headers = attachment(f"{archive.campaign} {seat.name} notes tablee", "zip")
    return StreamingResponse(write_seat_archive(archive, pictures), 200, headers, "application/zip")


@router.post("/seat/archive", openapi_extra=takes_a_file(NoFields))
async def import_seat(request: Request) -> BroughtBack:
    """Adds what the caller does not have already, for their eyes only."""
    room, seat = await asker(request, limits.FILES)
    if seat.screen:
        raise Forbidden("screen")
    async with upload(request, NoFields, limits.SEAT_ARCHIVE_MEGABYTES) as sent:
        archive, pictures = await sent.read(read_seat_archive, IMPORT_GIGABYTES)
    back = await import_archive(room, seat, archive, pictures, say := language_of(request))
    return BroughtBack(
        notes=len(back.notes), whispers=len(back.whispers), summary=say(summary_of(back))
    )
