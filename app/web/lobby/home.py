"""The home page: this browser's tables and, for the host, a new one."""

from fastapi import APIRouter, Request, Response

from app.games import GAMES
from app.referee.validation import validated
from app.web.arrivals import NewCampaign
from app.web.bodies import filled_in
from app.web.errors import status_of
from app.web.lobby.places import held_places
from app.web.signin import enter, is_host
from app.web.site import page
from app.world.refusal import Invalid, Unknown

router = APIRouter()


@router.api_route("/", methods=["GET", "HEAD"])
async def show_home(request: Request) -> Response:
    return _home(request, {})


@router.post("/")
async def start_campaign(request: Request) -> Response:
    if not is_host(request):
        raise Unknown("host-only")
    typed = await filled_in(request, "name", "game", "sample")
    try:
        _, token = await validated(NewCampaign, typed).open(request)
    except Invalid as refusal:
        return _home(request, typed, refusal)
    return enter(request, token)


def _home(request: Request, typed: dict[str, str], refusal: Invalid | None = None) -> Response:
    return page(
        request,
        "lobby/home.html",
        status_of(refusal) if refusal else 200,
        places=held_places(request),
        is_host=is_host(request),
        games=GAMES,
        typed=typed,
        refusal=refusal,
    )
