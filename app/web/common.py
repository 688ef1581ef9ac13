"""The routes that belong to no page: health, static files and the language switch."""

import re

from fastapi import APIRouter, Request, Response

from app.web.language import LANGUAGES
from app.web.signin import set_cookie
from app.web.site import LANGUAGE_COOKIE, redirect, site_of
from app.world.refusal import Missing

router = APIRouter()

# Browsers read `//host` and `/\host` as another site, and drop tabs and line ends first.
_LOCAL_PATH = re.compile(r"/(?!/)[^\\\s]*")


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health() -> dict[str, str]:
    return {"status": "ok"}


@router.get("/static/{version}/{name:path}")
async def static_file(request: Request, version: str, name: str) -> Response:
    assets = site_of(request).assets
    if name not in assets.files:
        raise Missing("no-such-address")
    # A page from before an upgrade gets today's file, which must not be kept under its old name.
    is_current = version == assets.version
    return assets.files[name].response(request.headers.get("accept-encoding", ""), is_current)


@router.get("/language/{code}")
async def switch_language(request: Request, code: str, back: str = "/") -> Response:
    """`back` is a path as the routes spell it, without the public prefix."""
    if code not in LANGUAGES:
        raise Missing("no-such-address")
    response = redirect(request, back if _LOCAL_PATH.fullmatch(back) else "/")
    set_cookie(request, response, LANGUAGE_COOKIE, code)
    return response
