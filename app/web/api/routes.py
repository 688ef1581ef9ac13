"""All of version 1."""

from fastapi import APIRouter

from app.web.api import games, journal, offers, openapi, play, seats, state
from app.web.files import routes as files
from app.web.http.errors import Error

router = APIRouter(
    prefix="/api/v1",
    responses={"4XX": {"model": Error, "description": "Refused. Nothing has changed."}},
    generate_unique_id_function=lambda route: route.name,
)
for part in (play, offers, state, journal, seats, games, openapi):
    router.include_router(part.router)
router.include_router(files.api)
