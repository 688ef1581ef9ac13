"""A seat's sheets, cards, notes and handouts, with the recap of a night, as one file to keep."""

from functools import cache
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse

from app.formats.pictures.encoding import WHOLE
from app.live.room import Room
from app.web.download.offline import self_contained
from app.web.download.recap import recap
from app.web.http.signin import seated
from app.web.http.site import attachment, language_of, site_of
from app.web.page.focus import Focus
from app.web.page.live import Live
from app.web.page.page import Page
from app.world import limits
from app.world.refusal import Missing

router = APIRouter(prefix="/t/{campaign}/{seat}")


@router.get("/download")
async def download(request: Request, night: Annotated[int | None, Query(ge=1)] = None) -> Response:
    room, seat = await seated(request, limits.FILES)
    page = Page(Live(request, room, room.now, seat), Focus())
    setup = page.live.now.campaign.setup
    night = night or setup.night
    if night > setup.night:
        raise Missing("not-found", field="night")
    html = await room.read(lambda: _file(request, room, page, night))
    return HTMLResponse(html, headers=attachment(f"{setup.name} {seat.name} {night}", "html"))


def _file(request: Request, room: Room, page: Page, night: int) -> str:
    site, view = site_of(request), page.view

    @cache
    def load(address: str) -> bytes:
        _, is_asset, name = address.partition(f"/static/{site.assets.version}/")
        if is_asset:
            return site.assets.files[name].content
        return room.picture_store.read(address.rpartition("/")[2], WHOLE)

    html = site.templates.render(
        language_of(request),
        "download/download.html",
        page=page,
        characters=[one for one in view.mine if one.is_hero or not page.is_gm],
        recap=recap(view, page.live.now.journal.newest_first(), night),
    )
    return self_contained(html, load)
