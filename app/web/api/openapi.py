"""Completes the OpenAPI document: the routes read their own bodies, so FastAPI cannot see them."""

import threading
from typing import Any

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from app.plugins.loading import load_games
from app.referee.catalogue import command_types
from app.rules.command import Access
from app.web.api.schemas import PREFIX, schemas_of

ANYONE: dict[str, Any] = {"security": []}
_BODIES: list[type[BaseModel]] = []
_WRITING = threading.Lock()

router = APIRouter(include_in_schema=False)


@router.get("/openapi.json")
def read_document(request: Request) -> Response:
    """In a thread: the first takes a second to write, and the others wait for it."""
    with _WRITING:
        return JSONResponse(request.app.openapi())


def takes(model: type[BaseModel]) -> dict[str, Any]:
    """A route's `openapi_extra`."""
    _BODIES.append(model)
    content = {"application/json": {"schema": {"$ref": PREFIX + model.__name__}}}
    return {"requestBody": {"required": True, "content": content}}


class DescribedApp(FastAPI):
    def openapi(self) -> dict[str, Any]:
        document = super().openapi()
        if "security" not in document:
            components = document["components"]
            components["schemas"] = _body_schemas() | components["schemas"]
            components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
            document["security"] = [{"token": []}]
        return document


def _body_schemas() -> dict[str, Any]:
    commands = dict.fromkeys(
        command
        for game in load_games()
        for command in command_types(game).values()
        if command.access is not Access.REFEREE
    )
    names, schemas = schemas_of([*_BODIES, *commands])
    for command in commands:
        schema = schemas[names[command]]
        schema["properties"] = {"type": {"const": command.type}, **schema["properties"]}
        schema["required"] = ["type", *schema.get("required", ())]
    return schemas | {"Command": {"anyOf": [{"$ref": PREFIX + names[each]} for each in commands]}}
