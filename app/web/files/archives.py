"""A whole campaign as a zip, on its way out of the browser or the API, or on its way in."""

from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from app.formats.archives.campaign import CampaignDump, write_archive
from app.i18n.language import in_english
from app.live.picture_store import named_with_bin
from app.live.room import Room
from app.referee.transfer.campaign import (
    as_exported_by,
    seats_with_private_data,
    with_archives_missing,
)
from app.referee.view.seat_view import view
from app.web.files.receiving import upload
from app.web.http.access import gm_asking
from app.web.http.site import attachment, charge_address, site_of
from app.world import limits
from app.world.campaign import Campaign
from app.world.text import Text

router = APIRouter()

GIVES_A_ZIP: dict[int | str, dict[str, Any]] = {200: {"content": {"application/zip": {}}}}


class NoFields(BaseModel):
    pass


@router.get("/export", response_class=Response, responses=GIVES_A_ZIP)
async def export_campaign(request: Request) -> Response:
    """All of it but what the GM may not read: the players' private notes and whispers."""
    room, gm = await gm_asking(request, limits.FILES)
    campaign, private = room.campaign, room.private_entries()
    seen = await room.read(lambda: view(campaign, gm))
    lacking = await room.read(lambda: seats_with_private_data(campaign, private))
    known = await room.read(lambda: named_with_bin(seen.campaign))
    dump = await site_of(request).admin.dump_of(with_archives_missing(seen.campaign, lacking))
    uploads = {id: seats for id, seats in dump.uploads.items() if id in known or gm.id in seats}
    return zipped(
        replace(
            dump,
            journal=(as_exported_by(seen, entry) for entry in dump.journal),
            uploads=uploads,
            pictures=(each for each in dump.pictures if each[0] in uploads),
        )
    )


def zipped(dump: CampaignDump) -> Response:
    headers = attachment(f"{dump.campaign.setup.name} tablee", "zip")
    return StreamingResponse(write_archive(dump), 200, headers, "application/zip")


def what_it_lacks(campaign: Campaign) -> list[Text]:
    """For whoever has just imported it."""
    names = tuple(seat.name for seat in campaign.people if seat.archive_missing)
    return [Text("seat-archive.missing", seats=names)] if names else []


async def import_archive(request: Request, guest: bool) -> tuple[Room, str]:
    """The new campaign, and the token of its GM."""
    admin = site_of(request).admin
    megabytes = await admin.largest_archive(guest)
    if guest:
        charge_address(request, limits.NEW_CAMPAIGNS)
    async with upload(request, NoFields, megabytes) as sent:
        room = await admin.import_archive(sent.file, guest, in_english)
    return room, await room.new_token(room.campaign.gm)
