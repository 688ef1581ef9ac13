"""The routes that belong to no page: health, static files, the manifest and the language switch."""

import re

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from app.i18n.catalogues import LANGUAGES
from app.web.http.signin import set_cookie
from app.web.http.site import LANGUAGE_COOKIE, redirect, site_of
from app.world.refusal import Missing, Unavailable

router = APIRouter()

BACKGROUND = "#17120e"

# Browsers read `//host` and `/\host` as another site, and drop tabs and line ends first.
_LOCAL_PATH = re.compile(r"/(?!/)[^\\\s]*")


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(request: Request) -> dict[str, str]:
    """Damage does not count: a restart would not mend it, and the host needs their page."""
    if not site_of(request).admin.damage_check.can_write:
        raise Unavailable("database-read-only")
    return {"status": "ok"}


@router.get("/static/{version}/{name:path}")
async def static_file(request: Request, version: str, name: str) -> Response:
    assets = site_of(request).assets
    if name not in assets.files:
        raise Missing("no-such-address")
    # A page from before an upgrade gets today's file, which must not be kept under its old name.
    is_current = version == assets.version
    return assets.files[name].response(request.headers.get("accept-encoding", ""), is_current)


@router.get("/manifest.webmanifest")
async def manifest(request: Request) -> Response:
    """Not `standalone`: iOS would give the home screen's copy its own cookies, and so no seat."""
    site = site_of(request)
    icons = (
        {"src": site.addresses.path(site.assets.path(f"icons/tablee-{n}.png")), "sizes": f"{n}x{n}"}
        for n in (192, 512)
    )
    body = {
        "name": "Tablée",
        "start_url": site.addresses.path("/"),
        "display": "minimal-ui",
        "background_color": BACKGROUND,
        "theme_color": BACKGROUND,
        "icons": [{**icon, "type": "image/png", "purpose": "any maskable"} for icon in icons],
    }
    return JSONResponse(body, media_type="application/manifest+json")


@router.get("/language/{code}")
async def switch_language(request: Request, code: str, back: str = "/") -> Response:
    """`back` is a path as the routes spell it, without the public prefix."""
    if code not in LANGUAGES:
        raise Missing("no-such-address")
    response = redirect(request, back if _LOCAL_PATH.fullmatch(back) else "/")
    set_cookie(request, response, LANGUAGE_COOKIE, code)
    return response
