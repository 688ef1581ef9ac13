"""Uploading a picture. It shows nowhere until a command names it."""

from collections.abc import Callable
from typing import Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel

from app.formats.pictures.encoding import Picture, read_art, read_handout, read_map
from app.web.files.receiving import takes_a_file, upload
from app.web.http.access import asker
from app.world import limits
from app.world.refusal import Forbidden
from app.world.seats.seat import Role

router = APIRouter()

READERS: dict[str, Callable[[bytes], Picture]] = {
    "art": read_art,
    "handout": read_handout,
    "map": read_map,
}


class PictureFields(BaseModel):
    use: Literal["art", "handout", "map"] = "art"


class PictureReply(BaseModel):
    id: str
    width: int
    height: int


@router.post("/pictures", openapi_extra=takes_a_file(PictureFields))
async def upload_picture(request: Request) -> PictureReply:
    """A map is the GM's to send. A portrait, a token, a card or a handout is any player's."""
    room, seat = await asker(request, limits.FILES)
    if seat.role is Role.SPECTATOR:
        raise Forbidden("spectator")
    async with upload(request, PictureFields, limits.PICTURE_MEGABYTES) as sent:
        if sent.fields.use == "map" and not seat.is_gm:
            raise Forbidden("gm-only")
        picture = await sent.read(READERS[sent.fields.use])
    await room.picture_store.add(picture, seat.id)
    return PictureReply(id=picture.id, width=picture.size[0], height=picture.size[1])
