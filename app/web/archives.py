"""A whole campaign as a zip, on its way out of the browser or the API, or on its way in."""

from dataclasses import replace

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from app.formats.archive import Bundle, write_archive
from app.live.album import kept_by
from app.live.room import Room
from app.referee.emigration import as_told_to
from app.referee.view import view
from app.web.language import in_english
from app.web.pictures.access import gm_asking
from app.web.pictures.receiving import upload
from app.web.site import attachment, charge_address, site_of
from app.world import limits

router = APIRouter()


class NoFields(BaseModel):
    pass


@router.get(
    "/export", response_class=Response, responses={200: {"content": {"application/zip": {}}}}
)
async def export_campaign(request: Request) -> Response:
    """All of it but what the GM may not read: the players' private notes and whispers."""
    room, gm = gm_asking(request, limits.FILES)
    seen = view(room.campaign, gm)
    bundle = site_of(request).keeper.bundle_of(seen.campaign)
    known = kept_by(seen.campaign)
    uploads = {id: seats for id, seats in bundle.uploads.items() if id in known or gm.id in seats}
    return zipped(
        replace(
            bundle,
            journal=(as_told_to(seen, entry) for entry in bundle.journal),
            uploads=uploads,
            pictures=(each for each in bundle.pictures if each[0] in uploads),
        )
    )


def zipped(bundle: Bundle) -> Response:
    headers = attachment(f"{bundle.campaign.setup.name} tablee", "zip")
    return StreamingResponse(write_archive(bundle), 200, headers, "application/zip")


async def import_archive(request: Request, guest: bool) -> tuple[Room, str]:
    """The new campaign, and the token of its GM."""
    keeper = site_of(request).keeper
    megabytes = keeper.largest_archive(guest)
    if guest:
        charge_address(request, limits.NEW_CAMPAIGNS)
    async with upload(request, NoFields, megabytes) as sent:
        room = await keeper.import_archive(sent.file, guest, in_english)
    return room, await room.new_token(room.campaign.gm.id)
