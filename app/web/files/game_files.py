"""Importing a game file, and downloading one."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from app.formats.game_files.reading import MOST_GIGABYTES, files_of, read_game_file
from app.formats.game_files.writing import write_game_file
from app.i18n.language import Language
from app.live.room import Room
from app.live.workers.pool import in_worker
from app.web.files.receiving import Upload
from app.web.http.access import gm_asking
from app.web.http.site import attachment, language_of
from app.world import limits
from app.world.refusal import Refusal, TooLarge
from app.world.seats.seat import Seat

router = APIRouter()

TOML = "application/toml"
GIVES_TOML: dict[int | str, dict[str, Any]] = {200: {"content": {TOML: {}}}}


class GameFileReply(BaseModel):
    """`seq` is null for a preview."""

    seq: int | None = None
    name: str
    pitch: str
    counts: dict[str, int]
    """Of its fields, actions, heroes and so on."""
    summary: str
    warnings: list[str]
    """What it replaces, sets aside or takes away."""


async def game_file_in(sent: Upload[Any], game: str, say: Language) -> object:
    """What the game makes of it."""
    await in_worker(files_of, game)
    try:
        if sent.size > limits.GAME_FILE_MEGABYTES * limits.MEGABYTE:
            raise TooLarge("file.too-big", limit=limits.GAME_FILE_MEGABYTES)
        return await sent.read(partial(read_game_file, game, say.code), MOST_GIGABYTES)
    except Refusal as refusal:
        refusal.field = "file"
        raise


async def import_game(
    room: Room, seat: Seat, sent: Upload[Any], say: Language, preview: bool
) -> GameFileReply:
    game = room.campaign.setup.game
    file, files = await game_file_in(sent, game, say), files_of(game)

    def previewed() -> GameFileReply:
        seen, heading = files.preview(room.now.seen_by(seat).campaign, file), files.heading(file)
        return GameFileReply(
            name=heading.name,
            pitch=heading.pitch,
            counts=seen.counts,
            summary=say(seen.summary),
            warnings=[say(each) for each in seen.warnings],
        )

    reply = await room.read(previewed)
    if not preview:
        reply.seq = await room.submit(seat, files.command(file), None, say)
    return reply


@router.get("/game", response_class=Response, responses=GIVES_TOML)
async def export_game(request: Request, ready: bool = True) -> Response:
    """The campaign's game, as a game file. Without `ready`, it has the rules alone."""
    room, seat = await gm_asking(request, limits.FILES)
    language = language_of(request).code

    def written() -> Response:
        campaign = room.now.seen_by(seat).campaign
        files = files_of(campaign.setup.game)
        headers = attachment(f"{files.name_in(campaign)} tablee", "toml")
        return Response(write_game_file(files.write(campaign, language, ready)), 200, headers, TOML)

    return await room.read(written)
