"""The home page: this browser's tables and, for the host, a new one."""

from fastapi import APIRouter, Request, Response

from app.plugins.loading import game_ids, refusals
from app.referee.validation import validated
from app.store.rows.policy import Policy
from app.web.files.archives import import_archive
from app.web.http.bodies import filled_in
from app.web.http.errors import status_of
from app.web.http.signin import enter, is_host, unplayable_campaigns
from app.web.http.site import drawn_page, site_of
from app.web.lobby.forms import NewCampaign
from app.web.lobby.seats import listed_seats
from app.world.refusal import Conflict, Damaged, Invalid, Refusal, TooMany, Unavailable, Unknown

router = APIRouter()


@router.api_route("/", methods=["GET", "HEAD"])
async def show_home(request: Request) -> Response:
    return await _home(request, {})


@router.post("/")
async def start_campaign(request: Request) -> Response:
    guest, typed = await _is_guest(request), await filled_in(request, "name", "game", "sample")
    try:
        _, token = await validated(NewCampaign, typed).open(request, guest)
    except (Invalid, Conflict, TooMany, Unavailable) as refusal:
        return await _home(request, typed, refusal)
    return await enter(request, token)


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
        faults=refusals() if is_host(request) else [],
        typed=typed,
        refusal=refusal,
    )
