"""All of the lobby. None of its forms can be sent from another site."""

from fastapi import APIRouter, Depends, Request

from app.web.lobby import claims, home, invite, links
from app.web.signin import check_same_origin


async def _same_origin(request: Request) -> None:
    check_same_origin(request)


router = APIRouter(dependencies=[Depends(_same_origin)])
for part in (home, invite, claims, links):
    router.include_router(part.router)
