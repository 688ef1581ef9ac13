"""The links that sign a browser in. Each redirects, so its secret leaves the address bar."""

from fastapi import APIRouter, Request, Response

from app.hosting.addresses import seat_path, table_path
from app.web.http.signin import (
    HOST_COOKIE,
    check_host_key,
    enter,
    host_pass,
    seated,
    set_cookie,
    sign_in,
)
from app.web.http.site import drawn_page, redirect, site_of

router = APIRouter()


@router.get("/host")
async def sign_in_host(request: Request, key: str = "") -> Response:
    check_host_key(request, key)
    response = redirect(request, "/")
    set_cookie(request, response, HOST_COOKIE, host_pass(request))
    return response


@router.get("/seat/{token}")
async def sign_in_seat(request: Request, token: str) -> Response:
    return await enter(request, token)


@router.post("/t/{campaign}/{seat}/seat/renew")
async def renew_links(request: Request) -> Response:
    """The browser that asks is the only one to stay signed in."""
    room, seat = await seated(request)
    token = await room.renew_links(seat)
    response = await drawn_page(
        request,
        "lobby/renewed.html",
        setup=room.campaign.setup,
        seat=seat,
        link=site_of(request).addresses.shared_link(request, seat_path(token)),
        here=table_path(room.id, seat.id),
    )
    sign_in(request, response, room, seat, token)
    return response
