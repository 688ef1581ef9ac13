"""Importing another program's file. A map becomes one scene, by one command."""

import re
from pathlib import PureWindowsPath
from typing import Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel

from app.formats.spreadsheets.files.worksheets import MOST_GIGABYTES, read_spreadsheet
from app.formats.spreadsheets.subjects import listing_of
from app.formats.uvtt import MapFile, read_map_file
from app.i18n.language import Language
from app.live.room import Room
from app.referee.commands.maps.scenes import CreateScene
from app.referee.validation import validated
from app.web.files.game_files import GameFileReply, import_game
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
    kind: Literal["map", "cards", "bestiary", "table", "game"]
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
    windows: int
    """How many of the `doors`."""
    lights: int
    dark: bool
    warnings: list[str]


@router.post("/imports", openapi_extra=takes_a_file(ImportFields))
async def import_file(request: Request) -> MapReply | SpreadsheetReply | GameFileReply:
    """A map is a Universal VTT file or a picture, a game is TOML, and the rest are spreadsheets.

    With `preview`, nothing is stored.
    """
    room, seat = await gm_asking(request, limits.FILES)
    say = language_of(request)
    async with upload(request, ImportFields, limits.PLAN_MEGABYTES) as sent:
        fields = sent.fields
        name = fields.name or _title(sent.name)
        if fields.kind == "map":
            map_file = await sent.read(read_map_file)
            name = name or say(Text("import.untitled"))
            return await _map(room, seat, map_file, fields.model_copy(update={"name": name}), say)
        if fields.kind == "game":
            return await import_game(room, seat, sent, say, fields.preview)
        if sent.size > limits.SPREADSHEET_MEGABYTES * 2**20:
            raise TooLarge("file.too-big", limit=limits.SPREADSHEET_MEGABYTES)
        sheets = await sent.read(read_spreadsheet, MOST_GIGABYTES)
    seen = await room.read(lambda: room.now.seen_by(seat))
    listing = listing_of(seen, say, fields.kind, fields.table, fields.name, name)
    return await take_in(room, seat, sheets, listing, fields.preview)


async def _map(
    room: Room, seat: Seat, map_file: MapFile, fields: ImportFields, say: Language
) -> MapReply:
    command = await room.read(lambda: _creation(map_file, fields.name, fields.fog))
    warnings = dict.fromkeys(map_file.warnings, True) | {
        Text("import.windows", n=map_file.windows): map_file.windows > 0,
        Text("import.dark"): command.dark,
    }
    reply = MapReply(
        name=fields.name,
        picture=map_file.picture is not None,
        grid=GridReply(columns=map_file.size[0], rows=map_file.size[1]) if map_file.size else None,
        walls=len(map_file.walls),
        doors=len(map_file.doors),
        windows=map_file.windows,
        lights=len(map_file.lamps),
        dark=command.dark,
        warnings=[say(warning) for warning, applies in warnings.items() if applies],
    )
    if not fields.preview:
        if map_file.picture:
            await room.picture_store.add(map_file.picture, seat.id)
        reply.seq = await room.submit(seat, command)
        changes = room.journal.last.changes
        [reply.scene] = (c.id for c in changes if c.collection == "scenes" and not c.path)
    return reply


def _creation(map_file: MapFile, name: str, fog: bool) -> CreateScene:
    """Whatever could refuse it does so here, before the picture is stored."""
    if len(map_file.walls) > limits.WALLS:
        raise Conflict("too-many-walls", limit=limits.WALLS)
    if len(map_file.doors) > limits.DOORS:
        raise Conflict("too-many-doors", limit=limits.DOORS)
    fields = {
        "name": name,
        "picture": map_file.picture.id if map_file.picture else "",
        "walls": map_file.walls,
        "doors": [door.to_json() for door in map_file.doors],
        "lights": [lamp.to_json() for lamp in map_file.lamps],
        "fog": fog,
        "sight": fog and bool(map_file.walls),
        "dark": fog and map_file.dark,
    }
    if map_file.size:
        fields |= {"layout": Layout.GRID, "width": map_file.size[0], "height": map_file.size[1]}
    return validated(CreateScene, fields)


def _title(filename: str) -> str:
    """`old_mill-cellar.dd2vtt` is "Old mill cellar"."""
    words = re.sub(r"[\s_\x00-\x1f-]+", " ", PureWindowsPath(filename).stem).strip()
    return (words[:1].upper() + words[1:])[: limits.NAME_LENGTH].strip()
