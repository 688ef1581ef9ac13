"""The links that sign a browser in. Each redirects, so its secret leaves the address bar."""

from fastapi import APIRouter, Request, Response

from app.web.signin import HOST_COOKIE, check_host_key, enter, host_pass, set_cookie
from app.web.site import redirect

router = APIRouter()


@router.get("/host")
async def sign_in_host(request: Request, key: str = "") -> Response:
    check_host_key(request, key)
    response = redirect(request, "/")
    set_cookie(request, response, HOST_COOKIE, host_pass(request))
    return response


@router.get("/seat/{token}")
async def sign_in_seat(request: Request, token: str) -> Response:
    return enter(request, token)
