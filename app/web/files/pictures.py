"""Sends a picture to a seat whose view names it. Any other is told that there is none."""

from enum import IntEnum
from typing import Any

from fastapi import APIRouter, Request, Response

from app.formats.pictures.encoding import THUMBNAIL, WHOLE
from app.live.picture_store import named_in
from app.web.http.access import asker
from app.web.http.site import site_of
from app.web.page.focus import Focus
from app.web.page.live import Live
from app.web.page.page import Page
from app.web.rendering.picture_links import mask_for, version_of
from app.world import limits
from app.world.campaign import Campaign
from app.world.geometry.fog import Canvas
from app.world.refusal import Missing
from app.world.scene import Scene

router = APIRouter(default_response_class=Response)

FOR_GOOD = {"Cache-Control": "private, max-age=31536000, immutable"}


class TileSize(IntEnum):
    FULL = 512
    HALF = 256
    QUARTER = 128
    EIGHTH = 64


def _gives(media_type: str) -> dict[int | str, dict[str, Any]]:
    return {200: {"content": {media_type: {}}}}


@router.get("/pictures/{art}", responses=_gives("image/webp"))
async def read_picture(request: Request, art: str) -> Response:
    """A portrait, a token or a card. Whoever uploaded it sees it before any command names it."""
    room, seat = await asker(request, limits.PICTURE_REQUESTS)

    def read() -> bytes:
        is_shown = art in named_in(room.now.seen_by(seat).campaign)
        if not (is_shown or seat.id in room.picture_store.uploaders(art)):
            raise Missing("not-found")
        return room.picture_store.read(art, WHOLE)  # A map has no such part, so its fog holds.

    return Response(await room.read(read), 200, FOR_GOOD, "image/webp")


@router.get("/tiles/{scene}/{column}-{row}", responses=_gives("image/jpeg"))
async def read_tile(
    request: Request,
    scene: str,
    column: int,
    row: int,
    size: TileSize = TileSize.FULL,
    v: str = "",
    preview: str = "",
) -> Response:
    """512 pixels square of a scene's picture, under its fog. `preview` gives the GM a player's."""
    room, seat = await asker(request, limits.PICTURE_REQUESTS)
    page, tile = (
        Page(Live(request, room, room.now, seat), Focus().but(preview=preview)),
        (column, row),
    )

    def masked() -> tuple[Scene, str | None]:
        shown = _pictured(page.view.campaign, scene)
        if tile not in Canvas.of(shown).tiles:
            raise Missing("not-found")
        return shown, mask_for(page.view, shown, tile)

    shown, mask = await room.read(masked)
    content = await site_of(request).tiles.get(
        room.picture_store, (shown.picture, tile, mask, size)
    )
    return _jpeg(content, is_current=v == version_of(shown, mask))


@router.get("/thumbnails/{scene}", responses=_gives("image/jpeg"))
async def read_thumbnail(request: Request, scene: str, v: str = "") -> Response:
    """It knows nothing of the fog, so it is for the GM alone."""
    room, seat = await asker(request, limits.PICTURE_REQUESTS)
    if not seat.is_gm:
        raise Missing("not-found")
    shown = _pictured(room.campaign, scene)
    content = await room.read(lambda: room.picture_store.read(shown.picture, THUMBNAIL))
    return _jpeg(content, is_current=v == version_of(shown, None))


def _pictured(campaign: Campaign, id: str) -> Scene:
    scene = campaign.scenes.get(id)
    if scene is None or not scene.picture:
        raise Missing("not-found")
    return scene


def _jpeg(content: bytes, is_current: bool) -> Response:
    """An old link gets today's picture, which must not be kept under that name."""
    return Response(content, 200, FOR_GOOD if is_current else None, "image/jpeg")
