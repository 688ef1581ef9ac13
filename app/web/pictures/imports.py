"""Importing another program's file. A map becomes one scene, by one command."""

import re
from pathlib import PureWindowsPath
from typing import Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel

from app.formats.uvtt import MOST_PLAN_MEGABYTES, Plan, read_plan
from app.referee.commands.maps.stage import CreateScene
from app.referee.commands.maps.walls import MOST_DOORS, MOST_WALLS
from app.referee.validation import validated
from app.web.pictures.access import asker
from app.web.pictures.receiving import takes_a_file, upload
from app.web.site import language_of
from app.world.entity import Label
from app.world.refusal import Conflict, Forbidden, Invalid
from app.world.scene import Layout
from app.world.text import Text

router = APIRouter()

LONGEST_NAME = 80


class ImportFields(BaseModel):
    kind: Literal["map", "cards", "bestiary", "table"]
    name: Label = ""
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
async def import_file(request: Request) -> MapReply:
    """A map is a Universal VTT file or a picture. With `preview`, nothing is stored."""
    room, seat = asker(request)
    if not seat.is_gm:
        raise Forbidden("gm-only")
    async with upload(request, ImportFields, MOST_PLAN_MEGABYTES) as sent:
        if sent.fields.kind != "map":
            raise Invalid("import.maps-only", field="kind")
        plan = await sent.read(read_plan)
    say = language_of(request)
    name = sent.fields.name or _title(sent.name) or say(Text("import.untitled"))
    command = _creation(plan, name, sent.fields.fog)
    reply = MapReply(
        name=name,
        picture=plan.picture is not None,
        grid=GridReply(columns=plan.size[0], rows=plan.size[1]) if plan.size else None,
        walls=len(plan.walls),
        doors=len(plan.doors),
        warnings=[say(warning) for warning in plan.warnings],
    )
    if not sent.fields.preview:
        if plan.picture:
            await room.album.add(plan.picture, seat.id)
        earlier = room.campaign.scenes.keys()
        reply.seq = await room.submit(seat.id, command)
        [reply.scene] = room.campaign.scenes.keys() - earlier
    return reply


def _creation(plan: Plan, name: str, fog: bool) -> CreateScene:
    """Whatever could refuse it does so here, before the picture is stored."""
    if len(plan.walls) > MOST_WALLS:
        raise Conflict("too-many-walls", limit=MOST_WALLS)
    if len(plan.doors) > MOST_DOORS:
        raise Conflict("too-many-doors", limit=MOST_DOORS)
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
    return (words[:1].upper() + words[1:])[:LONGEST_NAME].strip()
