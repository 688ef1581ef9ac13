"""All of the lobby. None of its forms can be sent from another site."""

from fastapi import APIRouter, Depends, Request

from app.web.lobby import claims, home, host, invite, links
from app.web.signin import check_same_origin
from app.web.site import count_visit


async def _same_origin(request: Request) -> None:
    check_same_origin(request)


router = APIRouter(dependencies=[Depends(count_visit), Depends(_same_origin)])
for part in (home, invite, claims, links, host):
    router.include_router(part.router)
