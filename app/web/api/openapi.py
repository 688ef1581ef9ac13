"""Completes the OpenAPI document: the routes read their own bodies, so FastAPI cannot see them."""

import threading
from collections.abc import Iterable
from typing import Any

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from app.plugins.loading import load_games
from app.referee.command_registry import command_types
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
            components["schemas"] = _body_schemas(components["schemas"]) | components["schemas"]
            components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
            document["security"] = [{"token": []}]
        return document


def _body_schemas(replies: Iterable[str]) -> dict[str, Any]:
    commands = dict.fromkeys(
        command
        for game in load_games()
        for command in command_types(game).values()
        if command.access is not Access.REFEREE
    )
    taken = {*replies, *(body.__name__ for body in _BODIES), "Command"}
    names, schemas = schemas_of([*_BODIES, *commands], taken)
    typed: dict[str, Any] = {}
    for command in commands:
        name, schema = names[command], schemas[names[command]]
        # Pydantic gives one schema to classes that have the same name and the same fields.
        typed[f"{name}-{command.type}" if name in typed else name] = schema | {
            "properties": {"type": {"const": command.type}, **schema["properties"]},
            "required": ["type", *schema.get("required", ())],
        }
    return schemas | typed | {"Command": {"anyOf": [{"$ref": PREFIX + name} for name in typed]}}
