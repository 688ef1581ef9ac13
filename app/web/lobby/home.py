"""The home page: this browser's tables and, for the host, a new one."""

from fastapi import APIRouter, Request, Response

from app.formats.game_files.starters import starter_files
from app.live.workers.pool import in_worker
from app.plugins.loading import game_ids, refusals
from app.referee.validation import validated
from app.store.rows.policy import Policy
from app.web.files.archives import import_archive
from app.web.files.game_files import game_file_in
from app.web.files.receiving import Upload, optional_upload
from app.web.http.errors import status_of
from app.web.http.signin import enter, is_host, unplayable_campaigns
from app.web.http.site import charge_address, drawn_page, language_of, site_of
from app.web.lobby.forms import NewCampaign
from app.web.lobby.seats import listed_seats
from app.world import limits
from app.world.refusal import (
    Conflict,
    Damaged,
    Invalid,
    Refusal,
    TooLarge,
    TooMany,
    Unavailable,
    Unknown,
)

router = APIRouter()

FIELDS = ("name", "game", "sample", "starter")
OWN_FILE = "*"
"""The `starter` that stands for the form's file."""


@router.api_route("/", methods=["GET", "HEAD"])
async def show_home(request: Request) -> Response:
    return await _home(request, {})


@router.post("/")
async def start_campaign(request: Request) -> Response:
    guest, typed = await _is_guest(request), dict[str, str]()
    try:
        async with optional_upload(request, FIELDS, limits.GAME_FILE_MEGABYTES) as (typed, sent):
            new = validated(NewCampaign, typed)
            if new.starter and not await in_worker(starter_files, new.game):
                new = new.but(starter="")  # It was chosen before another game was.
            file = await _own_file(request, new, sent) if new.starter == OWN_FILE else None
        _, token = await new.open(request, guest, file)
    except (Invalid, Conflict, TooLarge, TooMany, Unavailable) as refusal:
        # The page's other form has a `file` too.
        refusal.field = "starter" if refusal.field == "file" else refusal.field
        return await _home(request, typed, refusal)
    return await enter(request, token)


async def _own_file(request: Request, new: NewCampaign, sent: Upload[None] | None) -> object:
    if sent is None:
        raise Invalid("file.missing", field="file")
    charge_address(request, limits.FILES)
    return await game_file_in(sent, new.game, language_of(request))


@router.post("/import")
async def import_campaign(request: Request) -> Response:
    guest = await _is_guest(request)
    try:
        _, token = await import_archive(request, guest)
    except Refusal as refusal:
        refusal.field = "file"
        return await _home(request, {}, refusal)
    return await enter(request, token, "?drawer=invite&subject=imported")


async def _is_guest(request: Request) -> bool:
    if not (is_host(request) or (await site_of(request).admin.policy()).open):
        raise Unknown("host-only")
    return not is_host(request)


async def _home(
    request: Request, typed: dict[str, str], refusal: Refusal | None = None
) -> Response:
    admin, seats, policy = site_of(request).admin, [], Policy()
    try:
        seats, policy = await listed_seats(request), await admin.policy()
    except Damaged:
        if not is_host(request):
            raise
    messages = language_of(request).messages  # They tell without importing any game.
    return await drawn_page(
        request,
        "lobby/home.html",
        status_of(refusal) if refusal else 200,
        seats=seats,
        unplayable=await unplayable_campaigns(request),
        is_host=is_host(request),
        policy=policy,
        advice=await admin.damage_check.advice() if is_host(request) else None,
        here="/",
        games=game_ids(),
        adventures=[id for id in game_ids() if f"game.{id}.adventure" in messages],
        faults=refusals() if is_host(request) else [],
        own_file=OWN_FILE,
        typed=typed,
        refusal=refusal,
    )
