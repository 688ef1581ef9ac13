"""Every route that takes or gives a file, once for the page and once for the API."""

from fastapi import APIRouter, Depends

from app.web.files import (
    archives,
    game_files,
    imports,
    pictures,
    seat_archives,
    spreadsheets,
    uploads,
)


async def _in_campaign(id: str) -> None:
    """Declares the prefix's parameter to OpenAPI."""


router = APIRouter(prefix="/t/{campaign}/{seat}")
api = APIRouter(prefix="/campaigns/{id}", tags=["files"], dependencies=[Depends(_in_campaign)])
for part in (pictures, uploads, imports, spreadsheets, game_files, archives, seat_archives):
    router.include_router(part.router)
    api.include_router(part.router)
