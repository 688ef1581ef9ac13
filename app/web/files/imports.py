"""Importing another program's file. A map becomes one scene, by one command."""

import re
from pathlib import PureWindowsPath
from typing import Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel

from app.formats.spreadsheets.files.sheets import MOST_GIGABYTES, read_spreadsheet
from app.formats.spreadsheets.subjects import listing_of
from app.formats.uvtt import MapFile, read_map_file
from app.i18n.language import Language
from app.live.room import Room
from app.referee.commands.maps.scenes import CreateScene
from app.referee.validation import validated
from app.web.files.receiving import takes_a_file, upload
from app.web.files.spreadsheets import SpreadsheetReply, take_in
from app.web.http.access import gm_asking
from app.web.http.site import language_of
from app.world import limits
from app.world.entity import Id, Label
from app.world.refusal import Conflict, TooLarge
from app.world.scene import Layout
from app.world.seats.seat import Seat
from app.world.text import Text

router = APIRouter()


class ImportFields(BaseModel):
    kind: Literal["map", "cards", "bestiary", "table"]
    name: Label = ""
    table: Id = ""
    """The one to replace. Without it, a new roll table is made."""
    fog: bool = False
    preview: bool = False


class GridReply(BaseModel):
    columns: float
    rows: float


class MapReply(BaseModel):
    """`scene` and `seq` are null for a preview."""

    scene: str | None = None
    seq: int | None = None
    name: str
    picture: bool
    grid: GridReply | None
    walls: int
    doors: int
    warnings: list[str]


@router.post("/imports", openapi_extra=takes_a_file(ImportFields))
async def import_file(request: Request) -> MapReply | SpreadsheetReply:
    """A map is a Universal VTT file or a picture, and the rest are spreadsheets.

    With `preview`, nothing is stored.
    """
    room, seat = await gm_asking(request, limits.FILES)
    say = language_of(request)
    async with upload(request, ImportFields, limits.PLAN_MEGABYTES) as sent:
        fields = sent.fields
        name = fields.name or _title(sent.name)
        if fields.kind == "map":
            plan = await sent.read(read_map_file)
            name = name or say(Text("import.untitled"))
            return await _map(room, seat, plan, fields.model_copy(update={"name": name}), say)
        if sent.size > limits.SPREADSHEET_MEGABYTES * 2**20:
            raise TooLarge("file.too-big", limit=limits.SPREADSHEET_MEGABYTES)
        sheets = await sent.read(read_spreadsheet, MOST_GIGABYTES)
    seen = await room.read(lambda: room.now.seen_by(seat))
    listing = listing_of(seen, say, fields.kind, fields.table, fields.name, name)
    return await take_in(room, seat, sheets, listing, fields.preview)


async def _map(
    room: Room, seat: Seat, plan: MapFile, fields: ImportFields, say: Language
) -> MapReply:
    command = await room.read(lambda: _creation(plan, fields.name, fields.fog))
    reply = MapReply(
        name=fields.name,
        picture=plan.picture is not None,
        grid=GridReply(columns=plan.size[0], rows=plan.size[1]) if plan.size else None,
        walls=len(plan.walls),
        doors=len(plan.doors),
        warnings=[say(warning) for warning in plan.warnings],
    )
    if not fields.preview:
        if plan.picture:
            await room.picture_store.add(plan.picture, seat.id)
        reply.seq = await room.submit(seat, command)
        changes = room.journal.last.changes
        [reply.scene] = (c.id for c in changes if c.collection == "scenes" and not c.path)
    return reply


def _creation(plan: MapFile, name: str, fog: bool) -> CreateScene:
    """Whatever could refuse it does so here, before the picture is stored."""
    if len(plan.walls) > limits.WALLS:
        raise Conflict("too-many-walls", limit=limits.WALLS)
    if len(plan.doors) > limits.DOORS:
        raise Conflict("too-many-doors", limit=limits.DOORS)
    fields = {
        "name": name,
        "picture": plan.picture.id if plan.picture else "",
        "walls": plan.walls,
        "doors": [{"ends": ends, "open": is_open} for ends, is_open in plan.doors],
        "fog": fog,
        "sight": fog and bool(plan.walls),
    }
    if plan.size:
        fields |= {"layout": Layout.GRID, "width": plan.size[0], "height": plan.size[1]}
    return validated(CreateScene, fields)


def _title(filename: str) -> str:
    """`old_mill-cellar.dd2vtt` is "Old mill cellar"."""
    words = re.sub(r"[\s_\x00-\x1f-]+", " ", PureWindowsPath(filename).stem).strip()
    return (words[:1].upper() + words[1:])[: limits.NAME_LENGTH].strip()
