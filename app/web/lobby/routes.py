"""All of the lobby. None of its forms can be sent from another site."""

from fastapi import APIRouter, Depends, Request

from app.web.http.signin import check_same_origin
from app.web.http.site import count_visit
from app.web.lobby import claims, home, host, invite, links


async def _same_origin(request: Request) -> None:
    check_same_origin(request)


router = APIRouter(dependencies=[Depends(count_visit), Depends(_same_origin)])
for part in (home, invite, claims, links, host):
    router.include_router(part.router)
