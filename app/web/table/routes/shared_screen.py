"""The link that signs a TV in to the shared screen's seat."""

from fastapi import APIRouter, Request, Response

from app.hosting.addresses import seat_path
from app.live.room import Room
from app.referee.commands.seats.shared_screen import OpenScreen
from app.web.http import site
from app.web.http.access import gm_asking

router = APIRouter(prefix="/t/{campaign}/{seat}")


@router.post("/screen")
async def screen_link(request: Request) -> Response:
    room, _ = await gm_asking(request)
    path = await new_screen_path(request, room)
    link = site.site_of(request).addresses.shared_link(request, path)
    return await site.drawn_page(request, "table/links/screen_link.html", link=link, path=path)


async def new_screen_path(request: Request, room: Room) -> str:
    """For the GM only. Earlier links go on working."""
    while (screen := room.campaign.screen) is None:
        await room.submit(room.campaign.gm, OpenScreen(), translate=site.language_of(request))
    return seat_path(await room.new_token(screen))
