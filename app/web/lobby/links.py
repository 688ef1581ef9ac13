"""The links that sign a browser in. Each redirects, so its secret leaves the address bar."""

from fastapi import APIRouter, Request, Response

from app.web.signin import HOST_COOKIE, enter, host_pass, is_host_key, set_cookie
from app.web.site import redirect
from app.world.refusal import Unknown

router = APIRouter()


@router.get("/host")
async def sign_in_host(request: Request, key: str = "") -> Response:
    if not is_host_key(request, key):
        raise Unknown("bad-host-key")
    response = redirect(request, "/")
    set_cookie(request, response, HOST_COOKIE, host_pass(request))
    return response


@router.get("/seat/{token}")
async def sign_in_seat(request: Request, token: str) -> Response:
    return enter(request, token)
